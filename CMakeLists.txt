cmake_minimum_required(VERSION 3.22)
project(Tessera VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A GPU cellular-automaton viewer with 2048 and a sliding puzzle")

option(TESSERA_TESTS "Build the tests" ON)
option(TESSERA_WERROR "Treat compiler warnings as errors" OFF)
set(TESSERA_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
if(TESSERA_SANITIZE)
  add_compile_options(-fsanitize=${TESSERA_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${TESSERA_SANITIZE})
endif()

include(GNUInstallDirs)
include(cmake/CompilerCache.cmake)
include(cmake/Targets.cmake)
include(third_party/Dependencies.cmake)

foreach(layer platform support automaton rules analysis formats library gl engines render games
              world script workspace ui)
  add_subdirectory(src/${layer})
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

add_subdirectory(src/cli)
add_subdirectory(src/released)
include(cmake/Install.cmake)

if(TESSERA_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(fuzz)
endif()
