cmake_minimum_required(VERSION 3.22)
project(Census LANGUAGES CXX)

find_package(Tessera REQUIRED)

add_executable(census census.cpp)
target_link_libraries(census PRIVATE tessera::automaton)
