# The conformance suite: every fast engine, in every shape, against the reference.
tessera_tests(engines tessera::engines tessera::formats nlohmann_json::nlohmann_json)
