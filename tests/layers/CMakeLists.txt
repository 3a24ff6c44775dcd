# A layer can include those below it, and no other. Each probe is one include, compiled as if it
# were part of a layer.
function(tessera_include_probe layer header outcome)
  string(MAKE_C_IDENTIFIER "${layer}_${header}" probe)
  file(CONFIGURE OUTPUT ${probe}.cpp CONTENT "#include \"${header}\"\n")
  set(includes "$<JOIN:$<TARGET_PROPERTY:tessera_${layer},INCLUDE_DIRECTORIES>,;-I>")
  add_test(NAME "layers: ${layer} ${outcome} ${header}" COMMAND_EXPAND_LISTS
           COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 "-I${includes}" -MM ${probe}.cpp)
  set_tests_properties("layers: ${layer} ${outcome} ${header}" PROPERTIES TIMEOUT 60)
  if(outcome STREQUAL "cannot include")
    if(NOT EXISTS ${PROJECT_SOURCE_DIR}/src/${header})
      message(FATAL_ERROR "The probe's header ${header} does not exist")
    endif()
    set_tests_properties("layers: ${layer} ${outcome} ${header}" PROPERTIES
                         PASS_REGULAR_EXPRESSION "${header}(: No such file|' file not found)")
  endif()
endfunction()

tessera_include_probe(rules automaton/geometry.hpp "can include")
tessera_include_probe(world render/palette.hpp "can include")
tessera_include_probe(support automaton/geometry.hpp "cannot include")
tessera_include_probe(gpu render/palette.hpp "cannot include")
tessera_include_probe(cpu engines/gpu/kernel_source.hpp "cannot include")
tessera_include_probe(ui released/engine.hpp "cannot include")
tessera_include_probe(world workspace/camera.hpp "cannot include")
