tessera_tests(formats tessera::formats PNG::PNG GIF::GIF ZLIB::ZLIB)
