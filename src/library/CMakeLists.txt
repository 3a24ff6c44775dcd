tessera_layer(library PUBLIC tessera::formats)

file(GLOB patterns CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/patterns/*)
tessera_embed(tessera_library patterns ${patterns})
