tessera_layer(circuit PUBLIC tessera::automaton)

if(TESSERA_SANITIZE)
  # The minimiser is slow enough without instrumentation.
  target_compile_options(tessera_circuit PRIVATE -O2)
endif()
