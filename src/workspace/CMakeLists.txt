tessera_layer(workspace PUBLIC tessera::profile tessera::search tessera::library tessera::world
              PRIVATE nlohmann_json::nlohmann_json)
