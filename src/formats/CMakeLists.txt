tessera_layer(formats PUBLIC tessera::automaton PRIVATE ZLIB::ZLIB PNG::PNG GIF::GIF)

file(GLOB patterns CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/patterns/*.rle)
tessera_embed(tessera_formats patterns ${patterns})
