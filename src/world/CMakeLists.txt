tessera_layer(world PUBLIC tessera::engines tessera::formats tessera::render)
