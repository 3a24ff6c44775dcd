tessera_layer(cpu PUBLIC tessera::circuit tessera::dense PRIVATE hwy::hwy)

# Highway compiles these files once for each instruction set, by including each into itself.
set(vectorised kernels.cpp near_kernels.cpp range/sum_kernel.cpp sparse/tile_kernels.cpp)
set_source_files_properties(${vectorised} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(TESSERA_SANITIZE)
  # Instrumenting the scope of every vector would take minutes.
  set_source_files_properties(${vectorised} PROPERTIES
                              COMPILE_OPTIONS -fno-sanitize-address-use-after-scope)
  # The tests run thousands of soups.
  set_property(SOURCE near_kernels.cpp sparse/tile_kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -O2)
  target_compile_definitions(tessera_cpu PRIVATE TESSERA_SANITIZED)
endif()
