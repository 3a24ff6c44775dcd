# These drive the real window with xdotool, on the display that scripts/test starts.
tessera_tests(e2e tessera::workspace tessera::games)
target_compile_definitions(e2e_tests PRIVATE TESSERA_PROGRAM="$<TARGET_FILE:tessera>")
add_dependencies(e2e_tests tessera)
set_tests_properties(e2e PROPERTIES LABELS window RUN_SERIAL ON)
if(TESSERA_SANITIZE)
  # scripts/sanitize leaves the window tests out.
  set_target_properties(e2e_tests PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
