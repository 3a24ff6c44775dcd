foreach(layer census search profile)
  add_subdirectory(${layer})
endforeach()

tessera_layer(analysis PUBLIC tessera::rules)
