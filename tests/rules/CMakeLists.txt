tessera_tests(rules tessera::verify tessera::cpu)
