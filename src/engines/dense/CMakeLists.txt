tessera_layer(dense PUBLIC tessera::automaton)
