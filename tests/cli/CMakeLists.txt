# These run the real program, without a display.
tessera_tests(cli tessera::formats nlohmann_json::nlohmann_json)
target_compile_definitions(cli_tests PRIVATE TESSERA_PROGRAM="$<TARGET_FILE:tessera>")
add_dependencies(cli_tests tessera)
