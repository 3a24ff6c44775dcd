tessera_layer(platform)
add_subdirectory(fonts)
