tessera_tests(automaton tessera::automaton)
