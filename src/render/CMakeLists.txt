tessera_layer(render PUBLIC tessera::automaton tessera::gl PRIVATE PNG::PNG GIF::GIF)
