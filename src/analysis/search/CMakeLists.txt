tessera_layer(search PUBLIC tessera::census PRIVATE PkgConfig::libmd)
