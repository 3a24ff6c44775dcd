# The building blocks that every folder of src/ is declared with.

function(tessera_warnings target)
  if(NOT MSVC)
    # Designated initialisers leave fields out on purpose. Only Clang counts signed indices under
    # -Wconversion, and in a browser their narrowing to 32 bits.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wpedantic
                           -Wno-missing-field-initializers -Wno-sign-conversion
                           $<$<BOOL:${EMSCRIPTEN}>:-Wno-shorten-64-to-32>
                           $<$<BOOL:${TESSERA_WERROR}>:-Werror>)
  endif()
endfunction()

# Makes the current folder the static library tessera::NAME, without the subfolders that are layers
# of their own or are for another system. Further arguments go to target_link_libraries.
#
# No layer has src/ on its include path. It has a folder that holds only a link to its own sources,
# and inherits those of the layers that it links, so including any other fails to compile.
function(tessera_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  if(WIN32)
    set(foreign "posix|web")
  elseif(EMSCRIPTEN)
    set(foreign "windows|desktop")
  else()
    set(foreign "windows|web")
  endif()
  list(FILTER sources EXCLUDE REGEX "/(${foreign})/[^/]*$")
  file(GLOB_RECURSE sublayers CMakeLists.txt)
  list(REMOVE_ITEM sublayers ${CMAKE_CURRENT_LIST_FILE})
  foreach(sublayer IN LISTS sublayers)
    get_filename_component(folder ${sublayer} DIRECTORY)
    file(GLOB_RECURSE theirs ${folder}/*.cpp)
    list(REMOVE_ITEM sources ${theirs})
  endforeach()
  add_library(tessera_${name} STATIC ${sources})
  add_library(tessera::${name} ALIAS tessera_${name})

  set(includes ${PROJECT_BINARY_DIR}/layers/${name})
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  get_filename_component(parent ${includes}/${path} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${includes}/${path} SYMBOLIC)

  target_compile_features(tessera_${name} PUBLIC cxx_std_20)
  target_include_directories(tessera_${name} PUBLIC $<BUILD_INTERFACE:${includes}>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/tessera>)
  target_link_libraries(tessera_${name} ${ARGN})
  tessera_warnings(tessera_${name})
endfunction()

# Compiles files into a target as `std::span<const EmbeddedFile> tessera::embedded::FUNCTION()`.
# Each is known by its file name; see src/support/embedded.hpp.
function(tessera_embed target function)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DOUTPUT=${output} "-DFILES=${ARGN}"
            -P ${script}
    DEPENDS ${ARGN} ${script}
    COMMENT "Embedding ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-Wno-overlength-strings>)
endfunction()
