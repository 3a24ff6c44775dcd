tessera_layer(ui PUBLIC tessera::workspace PRIVATE tessera::fonts tessera::games tessera_imgui)
# The window's OpenGL calls all go through gl/ and Dear ImGui's backend.
target_compile_definitions(tessera_ui PRIVATE GLFW_INCLUDE_NONE)
tessera_embed(tessera_ui fonts ${TESSERA_FONTS})
