tessera_layer(automaton PUBLIC tessera::support)
