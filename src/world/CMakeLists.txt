tessera_layer(world PUBLIC tessera::engines tessera::render)
