tessera_layer(platform)
