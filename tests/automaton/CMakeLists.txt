tessera_tests(automaton tessera::automaton tessera::cpu)
