foreach(layer circuit dense cpu gpu hashlife verify)
  add_subdirectory(${layer})
endforeach()

tessera_layer(engines PUBLIC tessera::gpu tessera::hashlife tessera::verify)
