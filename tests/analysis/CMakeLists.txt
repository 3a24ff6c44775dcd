tessera_tests(analysis tessera::analysis tessera::verify tessera::cpu)
