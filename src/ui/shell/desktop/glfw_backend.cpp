#include "ui/shell/imgui_backend.hpp"
#include "ui/shell/keyboard_layout.hpp"

namespace tessera::ui::backend {

void start(Window& window) {
    ImGui_ImplGlfw_InitForOpenGL(window.native(), false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

void stop() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
}

void begin_frame(Window& window, ImVec2 pointer, unsigned buttons) {
    compat::begin_platform_frame(window.native(), pointer, buttons);
}

void forward(Window& window, const event::Key& key) {
    ImGui_ImplGlfw_KeyCallback(window.native(),
                               compat::key_for_backend(key.key, key_by_layout(key.key)),
                               key.scancode, key.action, key.modifiers);
}

void forward(Window& window, const event::Scroll& scroll) {
    ImGui_ImplGlfw_ScrollCallback(window.native(), scroll.x, scroll.y);
}

const char* key_name(int position) {
    return glfwGetKeyName(position, 0);
}

} // namespace tessera::ui::backend
