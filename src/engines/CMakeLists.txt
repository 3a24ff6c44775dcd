foreach(layer circuit dense cpu gpu verify)
  add_subdirectory(${layer})
endforeach()

tessera_layer(engines PUBLIC tessera::cpu tessera::gpu tessera::verify)
