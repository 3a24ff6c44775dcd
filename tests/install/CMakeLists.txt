# Compiled here as well, so that the warnings and the linter reach it.
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/census example)
tessera_warnings(census)
set_target_properties(census PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# A sanitized library links only into a sanitized program.
if(NOT TESSERA_SANITIZE)
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_install ${CMAKE_COMMAND}
                                ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set(same_tools CXX=${CMAKE_CXX_COMPILER} CMAKE_GENERATOR=${CMAKE_GENERATOR})
  set_tests_properties(install PROPERTIES ENVIRONMENT "${same_tools}")
endif()
