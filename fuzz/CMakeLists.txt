# Makes NAME.cpp the program NAME_fuzzer, linked to the further arguments. scripts/fuzz builds it
# with libFuzzer. Any other build makes it a test that replays the inputs in seeds/NAME.
function(tessera_fuzzer name)
  add_executable(${name}_fuzzer ${name}.cpp)
  set_target_properties(${name}_fuzzer PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(${name}_fuzzer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name}_fuzzer PRIVATE fuzz_driver ${ARGN})
  tessera_warnings(${name}_fuzzer)
  add_test(NAME ${name}_seeds COMMAND ${name}_fuzzer ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
  set_tests_properties(${name}_seeds PROPERTIES TIMEOUT 300)
endfunction()

if(TESSERA_SANITIZE MATCHES "fuzzer")
  add_library(fuzz_driver OBJECT libfuzzer_driver.cpp)
  target_link_options(fuzz_driver INTERFACE -fsanitize=fuzzer)
else()
  add_library(fuzz_driver OBJECT replay_driver.cpp)
endif()
target_link_libraries(fuzz_driver PUBLIC tessera::support)
tessera_warnings(fuzz_driver)

tessera_fuzzer(game tessera::games)
tessera_fuzzer(pattern tessera::formats)
tessera_fuzzer(rule tessera::rules)
tessera_fuzzer(rule_file tessera::rules)
tessera_fuzzer(state tessera::workspace)
