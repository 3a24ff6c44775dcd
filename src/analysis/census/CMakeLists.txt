tessera_layer(census PUBLIC tessera::analysis tessera::cpu PRIVATE hwy::hwy)

# Highway compiles this file once for each instruction set, by including it into itself.
set_source_files_properties(tile_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(TESSERA_SANITIZE)
  set_source_files_properties(tile_kernels.cpp PROPERTIES
                              COMPILE_OPTIONS -fno-sanitize-address-use-after-scope)
  target_compile_definitions(tessera_census PRIVATE TESSERA_SANITIZED)
  # The tests run thousands of soups.
  target_compile_options(tessera_census PRIVATE -O2)
endif()
