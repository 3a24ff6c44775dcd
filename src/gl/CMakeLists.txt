tessera_layer(gl PUBLIC tessera::support glm::glm PRIVATE glad)

# Without EGL (Windows, macOS), a hidden GLFW window stands in for a headless context.
if(TARGET tessera_egl)
  target_link_libraries(tessera_gl PRIVATE tessera_egl)
  target_compile_definitions(tessera_gl PRIVATE TESSERA_HAS_EGL)
elseif(NOT EMSCRIPTEN)
  target_link_libraries(tessera_gl PRIVATE glfw)
endif()

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
tessera_embed(tessera_gl shaders ${shaders})
