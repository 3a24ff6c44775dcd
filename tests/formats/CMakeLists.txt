tessera_tests(formats tessera::formats tessera::cpu PNG::PNG GIF::GIF ZLIB::ZLIB)
