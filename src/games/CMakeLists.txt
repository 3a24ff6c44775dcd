tessera_layer(games PUBLIC tessera::support)
