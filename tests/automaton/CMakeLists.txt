tessera_tests(automaton tessera::verify)
