tessera_layer(formats PUBLIC tessera::rules PRIVATE ZLIB::ZLIB PNG::PNG PkgConfig::libzip)
