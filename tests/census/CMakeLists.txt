tessera_tests(census tessera::profile tessera::search tessera::library tessera::verify)
