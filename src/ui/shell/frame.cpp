#include "ui/shell/frame.hpp"

#include "ui/widgets/theme.hpp"
#include "ui/widgets/widget_map.hpp"

#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <limits>
#include <string_view>

namespace tessera::ui {
namespace {

/// Belongs to ImGui's current frame, which is global too.
struct FrameState {
    Input input;
    double redraw_delay = std::numeric_limits<double>::infinity();
    std::vector<std::shared_ptr<const gl::Texture>> textures;
} this_frame;

/// GLFW numbers keys by their place on a US keyboard; shortcuts go by what is printed on them.
int printed_key(const event::Key& key) {
    const char* name = key.key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key.key, 0);
    const std::string_view printed = name != nullptr ? name : "";
    if (printed.size() == 1 && printed[0] >= 'a' && printed[0] <= 'z') {
        return GLFW_KEY_A + (printed[0] - 'a');
    }
    if (printed == "+" || printed == "=") {
        return GLFW_KEY_EQUAL;
    }
    if (printed == "-" || printed == "[" || printed == "]") {
        return printed[0];
    }
    return key.key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : key.key;
}

} // namespace

Gui::Gui(Window& window) : window_{window}, scale_{window.scale()} {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    install_theme(scale_);
    ImGui_ImplGlfw_InitForOpenGL(window.native(), false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    this_frame = {};
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Gui::begin_frame() {
    this_frame = {};
    for (const Event& event : window_.take_events()) {
        std::visit([&](const auto& kind) { handle(kind); }, event);
        settling_frames_ =
            std::max(settling_frames_, std::holds_alternative<event::Motion>(event) ? 1 : 2);
    }
    ImGui_ImplOpenGL3_NewFrame();
    compat::begin_platform_frame(window_.native(), pointer_, buttons_);
    // Everything is laid out in real pixels, so that it is equally crisp on every system.
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = window_.size();
    io.DisplayFramebufferScale = {1, 1};
    ImGui::NewFrame();
}

double Gui::end_frame() {
    if (ImGui::GetIO().WantTextInput) {
        constexpr double caret_blink = 0.2;
        redraw_after(caret_blink);
    }
    if (settling_frames_ > 0) {
        --settling_frames_;
        redraw_after(0);
    } else {
        expose_value("settled after", std::to_string(releases_));
    }
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    this_frame.textures.clear();
    return this_frame.redraw_delay;
}

void Gui::handle(const event::Key& key) {
    ImGui_ImplGlfw_KeyCallback(window_.native(), key.key, key.scancode, key.action, key.modifiers);
    compat::set_modifiers(key.modifiers);
    if (key.action == GLFW_RELEASE) {
        ++releases_;
    } else if ((key.modifiers & GLFW_MOD_ALT) == 0) {
        this_frame.input.key = {.key = printed_key(key),
                                .control =
                                    (key.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
                                .shift = (key.modifiers & GLFW_MOD_SHIFT) != 0,
                                .repeat = key.action == GLFW_REPEAT};
    }
}

void Gui::handle(const event::Character& character) {
    ImGui_ImplGlfw_CharCallback(window_.native(), character.code);
}

void Gui::handle(const event::Button& button) {
    const unsigned bit = 1U << button.button;
    buttons_ = button.down ? buttons_ | bit : buttons_ & ~bit;
    releases_ += button.down ? 0 : 1;
}

void Gui::handle(const event::Motion& motion) {
    pointer_ = motion.position;
    if (ImGui::IsMousePosValid(&pointer_)) {
        this_frame.input.trail.push_back(pointer_);
    }
}

void Gui::handle(const event::Scroll& scroll) {
    ImGui_ImplGlfw_ScrollCallback(window_.native(), scroll.x, scroll.y);
    ++releases_;
}

void Gui::handle(const event::Drop& drop) {
    this_frame.input.dropped.push_back(drop.path);
}

const Input& input() {
    return this_frame.input;
}

void redraw_after(double seconds) {
    this_frame.redraw_delay = std::min(this_frame.redraw_delay, seconds);
}

void draw_texture(std::shared_ptr<const gl::Texture> texture, const Box& box) {
    ImGui::GetWindowDrawList()->AddImage(compat::texture_id(texture->imgui_id()), box.min, box.max);
    this_frame.textures.push_back(std::move(texture));
}

} // namespace tessera::ui
