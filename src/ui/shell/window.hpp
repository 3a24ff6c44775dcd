#pragma once

#include "ui/shell/input.hpp"

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <string>

namespace tessera::ui {

/// Where a window is on the desktop, in the desktop's units.
struct WindowPlace {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool maximised = false;
};

/// The program's window, with its OpenGL context current on the thread that made it.
class Window {
public:
    /// Throws Failure, naming the cause, if there is no display or no OpenGL 3.3.
    Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Shows the window where it was before, as far as the monitors still allow.
    void show(const std::optional<WindowPlace>& before);
    /// Where it is, or was before it filled the screen.
    [[nodiscard]] const WindowPlace& placement();

    /// Gives the seconds that may pass before the next turn if nothing happens, or none to end.
    using Turn = std::function<std::optional<double>()>;
    /// Takes turns, and gathers events between them. In a browser it returns after the first, and
    /// keeps `turn` for the rest.
    void run(Turn turn);
    /// Ends a wait and asks for a frame. Any thread may call this.
    void wake();
    /// Whether anything has happened since the last call that calls for a new frame.
    [[nodiscard]] bool take_disturbance();
    /// The events that one frame should handle. They end at the first key or button, so that no
    /// click or keystroke is merged with the next, however slow the frames are.
    [[nodiscard]] std::vector<Event> take_events();
    [[nodiscard]] bool has_events() const { return !events_.empty(); }
    [[nodiscard]] bool key_release_is_next() const;
    void present();

    void close();
    [[nodiscard]] bool closing() const;
    [[nodiscard]] bool minimised() const;
    /// In pixels.
    [[nodiscard]] ImVec2 size() const;
    /// Pixels to a unit of the design: TESSERA_SCALE if that is set, else the monitor's setting.
    [[nodiscard]] float scale() const;
    /// Whether it is mostly worked with fingers.
    [[nodiscard]] bool touch_screen() const { return touch_screen_; }
    /// Whether it is a part of somebody's web page, with room for little but the cells.
    [[nodiscard]] bool embedded() const { return embedded_; }

    void set_title(const std::string& title);
    [[nodiscard]] bool full_screen() const;
    void set_full_screen(bool wanted);

    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

    /// Gives the calling thread a second context, which shares textures with the window's, on
    /// the systems that have such.
    void attach_worker_context();
    static void detach_worker_context();

    /// GLFW's window, on a desktop.
    [[nodiscard]] GLFWwindow* native() const;

private:
    struct Native;

    void listen();
    void record_key(const event::Key& key);
    void record_character(unsigned code);

    std::unique_ptr<Native> native_;
    std::deque<Event> events_;
    std::atomic<bool> disturbed_ = true;
    std::string title_;
    WindowPlace placement_;
    bool touch_screen_ = false;
    bool embedded_ = false;
};

} // namespace tessera::ui
