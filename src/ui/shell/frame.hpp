#pragma once

#include "gl/texture.hpp"
#include "ui/shell/finger_scroll.hpp"
#include "ui/shell/input.hpp"
#include "ui/shell/window.hpp"
#include "ui/widgets/theme.hpp"

#include <memory>

namespace tessera::ui {

/// Dear ImGui, set up for a window.
class Gui {
public:
    Gui(Window& window, const Theme& first);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Hands the window's next events to ImGui and starts a frame.
    void begin_frame(const Theme& wanted);
    /// Draws the frame over whatever is in the window. Returns how long the next one may wait.
    [[nodiscard]] double end_frame();

private:
    void handle(const event::Key& key);
    static void handle(const event::Character& character);
    void handle(const event::Button& button);
    void handle(const event::Motion& motion);
    void handle(const event::Scroll& scroll);
    static void handle(const event::Drop& drop);
    void handle(const event::Swipe& swipe);
    static void handle(const event::Link& link);
    static void handle(const Pinch& pinch);

    Window& window_;

    ImVec2 pointer_{-FLT_MAX, -FLT_MAX};
    unsigned buttons_ = 0;
    std::optional<FingerScroll> scrolling_;
    /// ImGui needs a few frames after an event to lay out what the event opened.
    int settling_frames_ = 2;
    /// How many keys and buttons have been let go, by which tests know that their input arrived.
    int releases_ = 0;
};

/// What the user did for this frame.
[[nodiscard]] const Input& input();

/// Asks for another frame in `seconds` at the latest. An animation calls this with 0 in each of
/// its frames; without it the window sleeps until something happens.
void redraw_after(double seconds);

/// Asks for another frame, which takes no keys or clicks. They wait for a later one.
void hold_input();

/// Stretches `texture` over `box` in the current ImGui window. ImGui draws only at the end of the
/// frame, so the frame keeps the texture until then, even if its owner drops it.
/// `part` is in shares of its width and height.
void draw_texture(std::shared_ptr<const gl::Texture> texture, const Box& box,
                  const Box& part = {{0, 0}, {1, 1}}, float rounding = 0);

} // namespace tessera::ui
