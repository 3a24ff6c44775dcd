tessera_tests(script tessera::script nlohmann_json::nlohmann_json)
