tessera_layer(profile PUBLIC tessera::census PRIVATE tessera::library)
