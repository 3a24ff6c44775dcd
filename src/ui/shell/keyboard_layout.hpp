#pragma once

// GLFW numbers keys by their place on a US keyboard. Shortcuts go by the user's layout.

#include "ui/shell/input.hpp"

#include <string>

namespace tessera::ui {

/// The US key for the letter or sign that is printed on the key at `position`. In a script other
/// than Latin, that is the key at `position`.
[[nodiscard]] int key_by_layout(int position);

/// What a key that goes down stands for.
[[nodiscard]] KeyPress interpret(const event::Key& key);

/// What is printed on the keys where a US keyboard has W, A, S and D: "Z Q S D" in French.
[[nodiscard]] std::string wasd_as_printed();

} // namespace tessera::ui
