tessera_layer(workspace PUBLIC tessera::analysis tessera::library tessera::world)
