# A toolchain file: builds for browsers with Emscripten, against the libraries that
# scripts/build-web puts in $TESSERA_WEB_ROOT/usr.

execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_FIND_ROOT_PATH $ENV{TESSERA_WEB_ROOT}/usr)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
set(ENV{PKG_CONFIG_PATH} $ENV{TESSERA_WEB_ROOT}/usr/lib/pkgconfig)

set(CMAKE_C_FLAGS_INIT "-pthread -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES $ENV{TESSERA_WEB_ROOT}/usr/include)
# Otherwise CMake's own checks would have a second set of system libraries built.
set(CMAKE_EXE_LINKER_FLAGS_INIT -sASSERTIONS=0)
set(LUA_MATH_LIBRARY m CACHE STRING "Emscripten has no file for it" FORCE)
