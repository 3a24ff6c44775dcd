tessera_layer(cpu PUBLIC tessera::circuit tessera::dense PRIVATE hwy::hwy)

# Highway compiles these files once for each instruction set, by including each into itself.
set_source_files_properties(kernels.cpp life_square.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(TESSERA_SANITIZE)
  # Instrumenting the scope of every vector would take minutes.
  set_source_files_properties(kernels.cpp life_square.cpp PROPERTIES
                              COMPILE_OPTIONS -fno-sanitize-address-use-after-scope)
  target_compile_definitions(tessera_cpu PRIVATE TESSERA_SANITIZED)
endif()
