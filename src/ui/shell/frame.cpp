#include "ui/shell/frame.hpp"

#include "gl/canvas.hpp"
#include "ui/shell/imgui_backend.hpp"
#include "ui/shell/keyboard_layout.hpp"
#include "ui/widgets/focus.hpp"
#include "ui/widgets/widget_map.hpp"

#include <algorithm>
#include <limits>

namespace tessera::ui {
namespace {

/// Belongs to ImGui's current frame, which is global too.
struct FrameState {
    Input input;
    bool holds_input = false;
    double redraw_delay = std::numeric_limits<double>::infinity();
    std::vector<std::shared_ptr<const gl::Texture>> textures;
} this_frame;

} // namespace

Gui::Gui(Window& window, const Theme& first) : window_{window} {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;

    backend::start(window);
    install_theme(first);
    install_fonts();
}

Gui::~Gui() {
    this_frame = {};
    backend::stop();
    ImGui::DestroyContext();
}

void Gui::begin_frame(const Theme& wanted) {
    const bool rescaled = wanted.scale != theme().scale;
    if (wanted != theme()) {
        install_theme(wanted);
        settling_frames_ = 2;
    }
    if (rescaled || fonts_outdated()) {
        install_fonts();
    }
    // A key that is let go must not wait, or ImGui would take it for held and repeat it.
    const bool waits =
        (this_frame.holds_input || typing_about_to_start()) && !window_.key_release_is_next();
    this_frame = {};
    for (const Event& event : waits ? std::vector<Event>{} : window_.take_events()) {
        std::visit([&](const auto& kind) { handle(kind); }, event);
        settling_frames_ =
            std::max(settling_frames_, std::holds_alternative<event::Motion>(event) ? 1 : 2);
    }
    ImGui_ImplOpenGL3_NewFrame();
    backend::begin_frame(window_, pointer_, buttons_);
    // Everything is laid out in real pixels, so that it is equally crisp on every system.
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = window_.size();
    io.DisplayFramebufferScale = {1, 1};
    ImGui::NewFrame();
    if (steer_focus(this_frame.input.key)) {
        this_frame.input.key.reset();
    }
}

double Gui::end_frame() {
    if (ImGui::GetIO().WantTextInput) {
        constexpr double caret_blink = 0.2;
        redraw_after(caret_blink);
    }
    if (fonts_outdated() || typing_about_to_start() || this_frame.holds_input) {
        settling_frames_ = 2;
    } else if (widget_map_wanted()) {
        expose_value("missing glyphs", std::to_string(missing_glyph_count()));
    }
    if (settling_frames_ > 0) {
        --settling_frames_;
        redraw_after(0);
    } else {
        expose_value("settled after", std::to_string(releases_));
    }
    ImGui::Render();
    gl::Canvas::target_window();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    this_frame.textures.clear();
    return this_frame.redraw_delay;
}

void Gui::handle(const event::Key& key) {
    // ImGui would move the focus too.
    if (key.key != GLFW_KEY_TAB) {
        backend::forward(window_, key);
    }
    if (key.typed != 0) {
        handle(event::Character{key.typed});
    }
    compat::set_modifiers(key.modifiers);
    if (key.action == GLFW_RELEASE) {
        ++releases_;
    } else if ((key.modifiers & GLFW_MOD_ALT) == 0 || key.typed != 0) {
        this_frame.input.key = interpret(key);
    }
}

void Gui::handle(const event::Character& character) {
    ImGui::GetIO().AddInputCharacter(character.code);
}

void Gui::handle(const event::Button& button) {
    const unsigned bit = 1U << button.button;
    buttons_ = button.down ? buttons_ | bit : buttons_ & ~bit;
    releases_ += button.down ? 0 : 1;
    scrolling_.reset();
}

void Gui::handle(const event::Motion& motion) {
    if (scrolling_) {
        scrolling_->follow(motion.position);
        return;
    }
    pointer_ = motion.position;
    if (ImGui::IsMousePosValid(&pointer_)) {
        this_frame.input.trail.push_back(pointer_);
    }
}

void Gui::handle(const event::Scroll& scroll) {
    backend::forward(window_, scroll);
    ++releases_;
}

void Gui::handle(const event::Drop& drop) {
    this_frame.input.dropped.push_back(drop.path);
}

void Gui::handle(const event::Swipe& swipe) {
    scrolling_ = FingerScroll::begin(pointer_, swipe.upright);
    if (scrolling_) {
        pointer_ = {-FLT_MAX, -FLT_MAX};
    } else {
        handle(event::Button{ImGuiMouseButton_Left, true});
    }
}

void Gui::handle(const event::Link& link) {
    this_frame.input.link = link.address;
}

void Gui::handle(const Pinch& pinch) {
    this_frame.input.pinches.push_back(pinch);
}

const Input& input() {
    return this_frame.input;
}

void redraw_after(double seconds) {
    this_frame.redraw_delay = std::min(this_frame.redraw_delay, seconds);
}

void hold_input() {
    this_frame.holds_input = true;
}

void draw_texture(std::shared_ptr<const gl::Texture> texture, const Box& box, const Box& part,
                  float rounding) {
    ImGui::GetWindowDrawList()->AddImageRounded(compat::texture_id(texture->imgui_id()), box.min,
                                                box.max, part.min, part.max, IM_COL32_WHITE,
                                                rounding);
    this_frame.textures.push_back(std::move(texture));
}

} // namespace tessera::ui
