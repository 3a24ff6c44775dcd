# A toolchain file: builds for 64-bit Windows with Debian's MinGW-w64, against the libraries that
# scripts/build-windows puts in $TESSERA_WINDOWS_ROOT/usr.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

set(CMAKE_FIND_ROOT_PATH $ENV{TESSERA_WINDOWS_ROOT}/usr /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR}
    $ENV{TESSERA_WINDOWS_ROOT}/usr/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig)
set(ZLIB_LIBRARY /usr/x86_64-w64-mingw32/lib/libz.a CACHE FILEPATH "The static zlib")

# On Windows, GCC spills wide vectors to a stack that it has not aligned for them (its bug 54412).
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move,-mbig-obj -DZIP_STATIC")
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES $ENV{TESSERA_WINDOWS_ROOT}/usr/include)
# The stack is as large as Linux's.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")
