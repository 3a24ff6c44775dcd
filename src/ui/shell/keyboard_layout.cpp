#include "ui/shell/keyboard_layout.hpp"

#include "ui/shell/imgui_backend.hpp"

#include <imgui_internal.h>

namespace tessera::ui {
namespace {

bool types_a_character(int position) {
    return position > GLFW_KEY_SPACE && position <= GLFW_KEY_WORLD_2;
}

int key_of_character(unsigned character, int position) {
    constexpr unsigned first_greek = 0x370;
    if (character >= 'a' && character <= 'z') {
        return static_cast<int>(character - 'a' + 'A');
    }
    // GLFW numbers the printable keys as ASCII does.
    if (character >= ' ' && character < 0x7F) {
        return character == '+' ? GLFW_KEY_EQUAL : static_cast<int>(character);
    }
    return character >= first_greek ? position : GLFW_KEY_UNKNOWN;
}

} // namespace

int key_by_layout(int position) {
    const char* name = types_a_character(position) ? backend::key_name(position) : nullptr;
    if (name == nullptr) {
        return position;
    }
    unsigned character = 0;
    ImTextCharFromUtf8(&character, name, nullptr);
    return key_of_character(character, position);
}

KeyPress interpret(const event::Key& key) {
    KeyPress press{.key = key.key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : key.key,
                   .position = key.key,
                   .control = (key.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
                   .shift = (key.modifiers & GLFW_MOD_SHIFT) != 0,
                   .repeat = key.action == GLFW_REPEAT};
    if (press.control) {
        // French has its digits on Shift, but Ctrl+1 is still the first key of their row.
        const bool digit = key.key >= GLFW_KEY_0 && key.key <= GLFW_KEY_9;
        press.key = digit ? key.key : key_by_layout(press.key);
    } else if (key.typed != 0) {
        press.key = key_of_character(key.typed, key.key);
    } else if (types_a_character(key.key)) {
        // A dead key, or one that an input method has taken. Only a letter is still itself.
        const int printed = key_by_layout(key.key);
        press.key = printed >= GLFW_KEY_A && printed <= GLFW_KEY_Z ? printed : GLFW_KEY_UNKNOWN;
    }
    return press;
}

std::string wasd_as_printed() {
    std::string names;
    for (const int position : {GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_S, GLFW_KEY_D}) {
        const int printed = key_by_layout(position);
        names += names.empty() ? "" : " ";
        names += static_cast<char>(printed != GLFW_KEY_UNKNOWN ? printed : position);
    }
    return names;
}

} // namespace tessera::ui
