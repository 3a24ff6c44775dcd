# Gives tessera::support, tessera::automaton, tessera::formats and tessera::cpu.

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(ZLIB)
find_dependency(Iconv)
find_dependency(PNG)
find_dependency(hwy)
find_dependency(PkgConfig)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

include(${CMAKE_CURRENT_LIST_DIR}/TesseraTargets.cmake)

# Each public name stands for the layers that hold what it was released with.
function(tessera_public_name name)
  if(NOT TARGET tessera::${name})
    list(TRANSFORM ARGN PREPEND tessera::tessera_)
    add_library(tessera::${name} INTERFACE IMPORTED)
    target_link_libraries(tessera::${name} INTERFACE ${ARGN})
  endif()
endfunction()
tessera_public_name(support support)
tessera_public_name(automaton released)
tessera_public_name(formats formats released)
tessera_public_name(cpu released)
