tessera_layer(workspace PUBLIC tessera::automaton tessera::cpu tessera::gpu)
