cmake_minimum_required(VERSION 3.22)
project(Census LANGUAGES CXX)

# Tessera's own build compiles this folder too, and then the targets exist already.
if(NOT TARGET tessera::automaton)
  find_package(Tessera REQUIRED)
endif()

add_executable(census census.cpp)
target_link_libraries(census PRIVATE tessera::automaton)
