tessera_layer(support PUBLIC tessera::platform fmt::fmt Threads::Threads
              $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
