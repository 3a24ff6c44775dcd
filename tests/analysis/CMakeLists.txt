tessera_tests(analysis tessera::census tessera::verify tessera::cpu)
