tessera_layer(gpu PUBLIC tessera::circuit tessera::dense tessera::gl)
