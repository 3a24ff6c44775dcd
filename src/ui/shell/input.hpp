#pragma once

#include "ui/widgets/imgui_compat.hpp"

#include <filesystem>
#include <optional>
#include <variant>
#include <vector>

namespace tessera::ui {

struct KeyPress {
    /// A GLFW_KEY_ constant. Letters and + - [ ] follow the keyboard's layout.
    int key = GLFW_KEY_UNKNOWN;
    /// Ctrl, or Command.
    bool control = false;
    bool shift = false;
    /// The key is being held down.
    bool repeat = false;
};

/// What the user did for one frame.
struct Input {
    /// Every position that the pointer passed through, in order.
    std::vector<ImVec2> trail;
    std::optional<KeyPress> key;
    std::vector<std::filesystem::path> dropped;
};

namespace event {

struct Key {
    int key;
    int scancode;
    int action;
    int modifiers;
};
struct Character {
    unsigned code;
};
struct Button {
    int button;
    bool down;
};
struct Motion {
    ImVec2 position;
};
struct Scroll {
    double x;
    double y;
};
struct Drop {
    std::filesystem::path path;
};

} // namespace event

/// One thing that GLFW reported.
using Event = std::variant<event::Key, event::Character, event::Button, event::Motion,
                           event::Scroll, event::Drop>;

} // namespace tessera::ui
