tessera_layer(automaton PUBLIC tessera::support)

if(TESSERA_SANITIZE)
  # The tests spend most of their time in the reference engine.
  target_compile_options(tessera_automaton PRIVATE -O2)
endif()
