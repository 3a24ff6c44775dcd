tessera_tests(formats tessera::formats tessera::verify ZLIB::ZLIB PNG::PNG PkgConfig::libzip
              nlohmann_json::nlohmann_json)
