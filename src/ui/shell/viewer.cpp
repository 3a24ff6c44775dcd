#include "ui/shell/viewer.hpp"

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "platform/folders.hpp"
#include "platform/page.hpp"
#include "platform/signals.hpp"
#include "support/stopwatch.hpp"
#include "ui/games/game_tabs.hpp"
#include "ui/life/life_tab.hpp"
#include "ui/shell/frame.hpp"
#include "ui/shell/frame_log.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/widget_map.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace tessera::ui {
namespace {

/// Where the driver does not wait for the monitor, frames are held to this interval.
constexpr double shortest_frame = 1.0 / 75;
/// The loop turns this often without drawing, to notice signals and other threads' notices.
constexpr double longest_sleep = 0.25;
constexpr double save_interval = 2;
/// A tab closes without waiting, so there each input is followed by a save.
constexpr double save_delay_in_browser = 0.2;

/// Each tab has notices of its own, which wait until it is on show.
using TabNotices = std::array<Notices, 3>;

struct AllNotices {
    Notices window;
    TabNotices tabs;
};

std::vector<Shell::Page> make_pages(Services services, TabNotices& notices, Launch launch) {
    const auto with = [&](Notices& own) { return Services{services.window, own, services.store}; };
    auto& [life, twenty48, slide] = notices;
    std::vector<Shell::Page> pages;
    pages.push_back({make_life_tab(with(life), std::move(launch)), life});
    pages.push_back({make_twenty48_tab(with(twenty48)), twenty48});
    pages.push_back({make_slide_tab(with(slide), pages.front().tab->live_picture()), slide});
    return pages;
}

void print_notices(Notices& notices) {
    for (const Notice& notice : notices.take()) {
        fmt::print(stderr, "tessera: {}\n", notice.text);
    }
}

/// The window and all that is in it.
class Viewer {
public:
    Viewer(ViewerOptions options, std::shared_ptr<AllNotices> notices)
        : notices_{std::move(notices)}, gui_{shown_window(), settings_.theme_for(window_)},
          shell_{services(), settings_,
                 make_pages(services(), notices_->tabs, std::move(options.launch))} {
        shell_.show(options.tab);
        shell_.open_link(options.link, true);
    }

    [[nodiscard]] Window& window() { return window_; }

    /// A Window::Turn. It draws a frame and saves, each if that is due.
    std::optional<double> take_turn() {
        if (window_.closing() || platform::Interruption::requested()) {
            shell_.save();
            return std::nullopt;
        }
        const bool visible = !window_.minimised();
        const bool news = shell_.update(visible);
        if (platform::in_browser && visible && window_.has_events()) {
            next_save_ = std::min(next_save_, clock_.seconds() + save_delay_in_browser);
        }
        if (window_.take_disturbance() || news) {
            next_frame_ = 0;
        }
        if (visible && clock_.seconds() >= frame_due()) {
            draw_frame();
        }
        if (const bool was_visible = std::exchange(visible_, visible);
            clock_.seconds() >= next_save_ || (was_visible && !visible)) {
            shell_.save();
            next_save_ = clock_.seconds() + save_interval;
            gl::require_no_reset();
        }
        if (window_.take_disturbance()) {
            next_frame_ = 0;
        }
        return visible ? std::min(frame_due() - clock_.seconds(), longest_sleep) : longest_sleep;
    }

private:
    Window& shown_window() {
        window_.show(settings_.placement);
        return window_;
    }

    Services services() { return {window_, notices_->window, store_}; }

    [[nodiscard]] double frame_due() const {
        return std::max(next_frame_, last_frame_ + shortest_frame);
    }

    void draw_frame() {
        last_frame_ = clock_.seconds();
        gui_.begin_frame(shell_.wanted_theme());
        const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(colour.backdrop);
        gl::Canvas::clear_window({backdrop.x, backdrop.y, backdrop.z, 1});
        shell_.draw();
        next_frame_ = last_frame_ + gui_.end_frame();
        window_.present();
        publish_widget_map();
        log_.record(clock_.seconds() - last_frame_);
    }

    std::shared_ptr<AllNotices> notices_;
    Window window_;
    /// Ctrl+C, logging out and shutting down all close the window properly.
    platform::Interruption interruption_{platform::Interruption::HangUp::interrupts};
    StateStore store_{platform::state_folder(), notices_->window};
    WindowSettings settings_ = WindowSettings::load(store_);
    Gui gui_;
    Shell shell_;

    Stopwatch clock_;
    FrameLog log_;
    bool visible_ = true;
    double last_frame_ = -shortest_frame;
    double next_frame_ = 0;
    double next_save_ = save_interval;
};

} // namespace

void run_viewer(ViewerOptions options) {
    const auto notices = std::make_shared<AllNotices>();
    {
        const auto viewer = std::make_shared<Viewer>(std::move(options), notices);
        viewer->window().run([viewer] { return viewer->take_turn(); });
    }
    // The window is gone, so a fault of the last save can only go to the terminal.
    print_notices(notices->window);
    std::ranges::for_each(notices->tabs, print_notices);
    if (const int errors = gl::debug_error_count().value_or(0); errors > 0) {
        throw Failure{"the driver reported {} OpenGL errors", errors};
    }
}

} // namespace tessera::ui
