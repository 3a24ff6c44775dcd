tessera_layer(hashlife PUBLIC tessera::cpu)
