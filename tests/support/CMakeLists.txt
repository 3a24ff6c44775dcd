tessera_tests(support tessera::support)
