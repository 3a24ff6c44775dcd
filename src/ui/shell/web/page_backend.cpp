// Only the ImGui that scripts/cross-libraries builds runs in a browser, so this speaks to that one.

#include "platform/page.hpp"
#include "support/stopwatch.hpp"
#include "ui/shell/imgui_backend.hpp"
#include "ui/shell/keyboard_layout.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace tessera::ui::backend {
namespace {

/// Belongs to the current ImGui context, which is global too.
struct PageState {
    Stopwatch since_frame;
    ImGuiMouseCursor cursor = ImGuiMouseCursor_Arrow;
    bool typing = false;
    std::string clipboard;
    /// A page learns what a key types only when it is pressed.
    std::map<int, std::array<char, 5>> key_names;
} page_state;

/// In the order of ImGuiKey.
constexpr std::array<int, ImGuiKey_COUNT> imgui_keys{
    GLFW_KEY_TAB,      GLFW_KEY_LEFT,      GLFW_KEY_RIGHT, GLFW_KEY_UP,    GLFW_KEY_DOWN,
    GLFW_KEY_PAGE_UP,  GLFW_KEY_PAGE_DOWN, GLFW_KEY_HOME,  GLFW_KEY_END,   GLFW_KEY_INSERT,
    GLFW_KEY_DELETE,   GLFW_KEY_BACKSPACE, GLFW_KEY_SPACE, GLFW_KEY_ENTER, GLFW_KEY_ESCAPE,
    GLFW_KEY_KP_ENTER, GLFW_KEY_A,         GLFW_KEY_C,     GLFW_KEY_V,     GLFW_KEY_X,
    GLFW_KEY_Y,        GLFW_KEY_Z};

/// In the order of ImGuiMouseCursor, as CSS names them.
constexpr std::array<const char*, ImGuiMouseCursor_COUNT> cursor_names{
    "default",     "text",        "move",    "ns-resize",  "ew-resize",
    "nesw-resize", "nwse-resize", "pointer", "not-allowed"};

} // namespace

void start(Window& window) {
    ImGuiIO& io = ImGui::GetIO();
    std::ranges::copy(imgui_keys, io.KeyMap);
    io.ClipboardUserData = &window;
    io.GetClipboardTextFn = [](void* owner) {
        page_state.clipboard = static_cast<Window*>(owner)->clipboard();
        return page_state.clipboard.c_str();
    };
    io.SetClipboardTextFn = [](void* owner, const char* text) {
        static_cast<Window*>(owner)->set_clipboard(text);
    };
    ImGui_ImplOpenGL3_Init("#version 300 es");
}

void stop() {
    ImGui_ImplOpenGL3_Shutdown();
}

void begin_frame(Window& /*window*/, ImVec2 pointer, unsigned buttons) {
    ImGuiIO& io = ImGui::GetIO();
    // Browsers blur the clock, so two frames can have one time.
    io.DeltaTime =
        std::max(static_cast<float>(std::exchange(page_state.since_frame, {}).seconds()), 1e-4F);
    io.MousePos = pointer;
    for (int button = 0; button < ImGuiMouseButton_COUNT; ++button) {
        io.MouseDown[button] = ((buttons >> button) & 1U) != 0;
    }
    if (const ImGuiMouseCursor cursor = ImGui::GetMouseCursor();
        std::exchange(page_state.cursor, cursor) != cursor) {
        platform::ask_page("setCursor", cursor_names.at(cursor));
    }
    if (const bool typing = ImGui::GetCurrentContext()->WantTextInputNextFrame == 1;
        std::exchange(page_state.typing, typing) != typing) {
        platform::ask_page(typing ? "startTyping" : "stopTyping");
    }
}

void forward(Window& /*window*/, const event::Key& key) {
    ImGuiIO& io = ImGui::GetIO();
    // The page gives the character on the key as its scan code.
    if (key.scancode != 0) {
        ImTextCharToUtf8(page_state.key_names[key.key].data(), key.scancode);
    }
    if (const int named = key_by_layout(key.key); named != GLFW_KEY_UNKNOWN) {
        io.KeysDown[named] = key.action != GLFW_RELEASE;
    }
    io.KeyCtrl = (key.modifiers & GLFW_MOD_CONTROL) != 0;
    io.KeyShift = (key.modifiers & GLFW_MOD_SHIFT) != 0;
    io.KeyAlt = (key.modifiers & GLFW_MOD_ALT) != 0;
}

void forward(Window& /*window*/, const event::Scroll& scroll) {
    ImGui::GetIO().MouseWheelH += static_cast<float>(scroll.x);
    ImGui::GetIO().MouseWheel += static_cast<float>(scroll.y);
}

const char* key_name(int position) {
    const auto known = page_state.key_names.find(position);
    return known != page_state.key_names.end() ? known->second.data() : nullptr;
}

} // namespace tessera::ui::backend
