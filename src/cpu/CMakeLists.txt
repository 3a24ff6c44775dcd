tessera_layer(cpu PUBLIC tessera::automaton PRIVATE hwy::hwy)

# Highway compiles this file once for each instruction set, by including it into itself.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(TESSERA_SANITIZE)
  # Instrumenting every instruction set would take minutes.
  target_compile_definitions(tessera_cpu PRIVATE HWY_COMPILE_ONLY_STATIC)
endif()
