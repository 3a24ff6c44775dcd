tessera_layer(fonts PRIVATE Fontconfig::Fontconfig)
