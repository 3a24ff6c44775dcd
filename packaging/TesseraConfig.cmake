# Gives tessera::support, tessera::automaton, tessera::formats and tessera::cpu.

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(ZLIB)
find_dependency(PNG)
find_dependency(GIF)
find_dependency(hwy)

include(${CMAKE_CURRENT_LIST_DIR}/TesseraTargets.cmake)
