tessera_layer(rules PUBLIC tessera::automaton)
