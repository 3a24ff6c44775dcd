tessera_layer(gpu PUBLIC tessera::formats glm::glm PRIVATE glad)

# Without EGL (macOS), a hidden GLFW window stands in for a headless context.
if(TARGET tessera_egl)
  target_link_libraries(tessera_gpu PRIVATE tessera_egl)
  target_compile_definitions(tessera_gpu PRIVATE TESSERA_HAS_EGL)
else()
  target_link_libraries(tessera_gpu PRIVATE glfw)
endif()

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
tessera_embed(tessera_gpu shaders ${shaders})
