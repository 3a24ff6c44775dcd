tessera_tests(formats tessera::formats tessera::verify ZLIB::ZLIB)
