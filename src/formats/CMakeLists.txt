tessera_layer(formats PUBLIC tessera::rules
              PRIVATE ZLIB::ZLIB Iconv::Iconv PNG::PNG PkgConfig::libzip)
