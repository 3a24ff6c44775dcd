tessera_layer(formats PUBLIC tessera::automaton PRIVATE ZLIB::ZLIB PNG::PNG GIF::GIF)
