tessera_layer(analysis PUBLIC tessera::rules)
