# The program for browsers: tessera.js and tessera.wasm. scripts/build-web puts the site together.

add_executable(tessera main.cpp)
target_link_libraries(tessera PRIVATE tessera::ui)
tessera_warnings(tessera)

set(library ${CMAKE_CURRENT_SOURCE_DIR}/library.js)
set_target_properties(tessera PROPERTIES LINK_DEPENDS ${library})
target_link_options(tessera PRIVATE --js-library=${library}
  # Linking at a higher level runs Binaryen, and conda-forge's is too old for its compiler.
  -O1
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker
  -sEXPORTED_RUNTIME_METHODS=ENV,FS,callMain,stringToNewUTF8 -sEXPORTED_FUNCTIONS=_main,_free
  # main gets a thread of its own and the canvas, so that the page's thread never waits.
  -sPROXY_TO_PTHREAD -sOFFSCREENCANVAS_SUPPORT -sPTHREAD_POOL_SIZE=4
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -Wno-pthreads-mem-growth
  -sSTACK_SIZE=2MB -sDEFAULT_PTHREAD_STACK_SIZE=2MB)
