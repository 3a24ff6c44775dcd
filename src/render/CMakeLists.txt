tessera_layer(render PUBLIC tessera::automaton tessera::gl PRIVATE PNG::PNG JPEG::JPEG GIF::GIF)
