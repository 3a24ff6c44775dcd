cmake_minimum_required(VERSION 3.22)
project(Client LANGUAGES CXX)

find_package(Tessera 0.1 REQUIRED)
foreach(client client client_70c6bb6)
  add_executable(${client} ${client}.cpp)
  target_link_libraries(${client} PRIVATE tessera::automaton tessera::formats tessera::cpu)
endforeach()
