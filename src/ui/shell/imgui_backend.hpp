#pragma once

#include "ui/shell/window.hpp"

/// Dear ImGui's link to the system: its own for GLFW on a desktop, and ours in a browser.
namespace tessera::ui::backend {

void start(Window& window);
void stop();
/// Bit n of `buttons` is set while button n is down.
void begin_frame(Window& window, ImVec2 pointer, unsigned buttons);
void forward(Window& window, const event::Key& key);
void forward(Window& window, const event::Scroll& scroll);

/// What the keyboard's layout types at a position, in UTF-8, or null if that is unknown.
[[nodiscard]] const char* key_name(int position);

} // namespace tessera::ui::backend
