tessera_layer(verify PUBLIC tessera::rules)
