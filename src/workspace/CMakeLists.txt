tessera_layer(workspace PUBLIC tessera::automaton tessera::gpu)
