# A sanitized library links only into a sanitized program.
if(NOT TESSERA_SANITIZE)
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_install ${CMAKE_COMMAND}
                                ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set(same_tools CXX=${CMAKE_CXX_COMPILER} CMAKE_GENERATOR=${CMAKE_GENERATOR})
  set_tests_properties(install PROPERTIES ENVIRONMENT "${same_tools}" TIMEOUT 600)
endif()

# The programs that use the installed library, compiled here too so that the linter reaches them.
add_library(installed_clients OBJECT EXCLUDE_FROM_ALL client/client.cpp client/client_70c6bb6.cpp
            ${PROJECT_SOURCE_DIR}/examples/census/census.cpp)
set_target_properties(installed_clients PROPERTIES UNITY_BUILD OFF)
target_include_directories(installed_clients PRIVATE ${PROJECT_BINARY_DIR}/public)
target_link_libraries(installed_clients PRIVATE tessera::formats tessera::released)
tessera_warnings(installed_clients)
