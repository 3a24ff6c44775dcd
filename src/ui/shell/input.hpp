#pragma once

#include "ui/widgets/imgui_compat.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace tessera::ui {

struct KeyPress {
    /// A GLFW_KEY_ constant. Letters and punctuation go by what the keyboard's layout types.
    int key = GLFW_KEY_UNKNOWN;
    /// The key that a US keyboard has in the same place.
    int position = GLFW_KEY_UNKNOWN;
    /// Ctrl, or Command.
    bool control = false;
    bool shift = false;
    /// The key is being held down.
    bool repeat = false;

    /// One step the way an arrow key points, and no step for any other key.
    [[nodiscard]] ImVec2 arrow() const {
        const auto is = [this](int some) { return key == some ? 1.0F : 0.0F; };
        return {is(GLFW_KEY_RIGHT) - is(GLFW_KEY_LEFT), is(GLFW_KEY_DOWN) - is(GLFW_KEY_UP)};
    }
};

/// Two fingers have moved.
struct Pinch {
    /// Where the point between them is now, and how far it came.
    ImVec2 centre;
    ImVec2 shift;
    /// How many times further apart they are.
    float factor;
};

/// What the user did for one frame.
struct Input {
    /// Every position that the pointer passed through, in order.
    std::vector<ImVec2> trail;
    std::optional<KeyPress> key;
    std::vector<std::filesystem::path> dropped;
    std::vector<Pinch> pinches;
    /// The address of a link that the browser has gone to.
    std::optional<std::string> link;
};

namespace event {

struct Key {
    int key;
    int scancode;
    int action;
    int modifiers;
    /// The character that it typed, if any.
    unsigned typed = 0;
};
/// One that came without a key, as from an input method.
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
/// A finger at the pointer starts to move. That scrolls, or else presses the left button; either
/// lasts until that button is let go.
struct Swipe {
    bool upright;
};
struct Link {
    std::string address;
};

} // namespace event

/// One thing that the system reported.
using Event = std::variant<event::Key, event::Character, event::Button, event::Motion,
                           event::Scroll, event::Drop, event::Swipe, event::Link, Pinch>;

} // namespace tessera::ui
