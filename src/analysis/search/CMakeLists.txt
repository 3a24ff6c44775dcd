tessera_layer(search PUBLIC tessera::census PRIVATE PkgConfig::libmd nlohmann_json::nlohmann_json)
