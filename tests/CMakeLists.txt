find_package(Catch2 REQUIRED)

# Catch2 3 ships main() as a library; with Catch2 2 it is compiled here, once.
if(TARGET Catch2::Catch2WithMain AND Catch2_VERSION VERSION_GREATER_EQUAL 3)
  add_library(test_main INTERFACE)
  target_link_libraries(test_main INTERFACE Catch2::Catch2WithMain)
else()
  file(CONFIGURE OUTPUT catch_main.cpp
       CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(test_main STATIC ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
  target_link_libraries(test_main PUBLIC Catch2::Catch2)
  target_compile_options(test_main PRIVATE -O0 -fno-sanitize=all)
endif()

include(Catch)

# The one file that knows where the checkout is, so that ccache can share all the others.
add_library(test_locations STATIC locations.cpp)
target_include_directories(test_locations PUBLIC .)
target_compile_definitions(test_locations PRIVATE TESSERA_TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
                           TESSERA_PROGRAM="$<TARGET_FILE:tessera>")

function(tessera_test_code target)
  # Optimising assertions takes longer than running them.
  target_compile_options(${target} PRIVATE -O0 -Wall -Wextra -Wno-missing-field-initializers)
  target_link_libraries(${target} PUBLIC test_locations Catch2::Catch2 ${ARGN})
endfunction()

# What drives the real program: from a shell, and through its window.
if(UNIX)
  set(drivers cli/terminal.cpp e2e/display.cpp e2e/life_viewer.cpp e2e/process.cpp e2e/viewer.cpp)
  list(TRANSFORM drivers PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  add_library(test_drivers STATIC ${drivers})
  tessera_test_code(test_drivers tessera::formats nlohmann_json::nlohmann_json)
  add_dependencies(test_drivers tessera)
endif()

# Makes the current folder the test program NAME_tests, linked to the further arguments. Each of its
# cases is a test of its own, labelled NAME.
function(tessera_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  if(UNIX)
    file(GLOB posix_only CONFIGURE_DEPENDS posix/*.cpp)
    list(APPEND sources ${posix_only})
    list(REMOVE_ITEM sources ${drivers})
  endif()
  add_executable(${name}_tests ${sources})
  set_target_properties(${name}_tests PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  tessera_test_code(${name}_tests test_main ${ARGN})
  catch_discover_tests(${name}_tests TEST_PREFIX "${name}: " PROPERTIES LABELS ${name} TIMEOUT 600
                       ENVIRONMENT TESSERA_GL_DEBUG=1)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
if(NOT UNIX)
  # These need a POSIX shell. scripts/test-wine drives the Windows program from outside instead.
  list(FILTER suites EXCLUDE REGEX "/(cli|e2e|install|layers|release)/CMakeLists.txt$")
endif()
foreach(suite IN LISTS suites)
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
