tessera_layer(games PUBLIC tessera::support PRIVATE nlohmann_json::nlohmann_json)
