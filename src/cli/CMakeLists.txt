file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(tessera ${sources})
target_include_directories(tessera PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(tessera PRIVATE TESSERA_VERSION="${PROJECT_VERSION}")
target_link_libraries(tessera PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_link_libraries(tessera PRIVATE tessera::ui tessera::formats tessera::games
                      tessera::script tessera_program_parts)
tessera_warnings(tessera)
