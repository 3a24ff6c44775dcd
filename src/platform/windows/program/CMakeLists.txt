# What goes into the program itself, because no code refers to it: its icon, its manifest and two
# exports.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
enable_language(RC)

foreach(size 16 24 32 48 64 256)
  list(APPEND pictures ${CMAKE_CURRENT_BINARY_DIR}/${size}.png)
  execute_process(COMMAND ${RSVG_CONVERT} -w ${size} ${PROJECT_SOURCE_DIR}/packaging/tessera.svg
                  OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${size}.png COMMAND_ERROR_IS_FATAL ANY)
endforeach()
set(icon ${CMAKE_CURRENT_BINARY_DIR}/tessera.ico)
execute_process(COMMAND ${ICOTOOL} --create -o ${icon} ${pictures} COMMAND_ERROR_IS_FATAL ANY)
# GLFW gives its windows the icon of this name. Windows reads resource 1 of type 24 as the manifest.
file(CONFIGURE OUTPUT resources.rc CONTENT
     "GLFW_ICON ICON \"${icon}\"\n1 24 \"${CMAKE_CURRENT_SOURCE_DIR}/tessera.manifest\"\n")

target_sources(tessera_program_parts INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/resources.rc
               ${CMAKE_CURRENT_SOURCE_DIR}/faster_gpu.cpp)
