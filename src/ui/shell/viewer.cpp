#include "ui/shell/viewer.hpp"

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "platform/folders.hpp"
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

namespace tessera::ui {
namespace {

/// Where the driver does not wait for the monitor, frames are held to this interval.
constexpr double shortest_frame = 1.0 / 75;
/// The loop turns this often without drawing, to notice signals and other threads' notices.
constexpr double longest_sleep = 0.25;
constexpr double save_interval = 2;

/// Each tab has notices of its own, which wait until it is on show.
using TabNotices = std::array<Notices, 3>;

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

/// Returns how long the next frame may wait.
double draw_frame(Window& window, Gui& gui, Shell& shell) {
    gui.begin_frame(shell.wanted_theme());
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(colour.backdrop);
    gl::Canvas::clear_window({backdrop.x, backdrop.y, backdrop.z, 1});
    shell.draw();
    const double delay = gui.end_frame();
    window.present();
    publish_widget_map();
    return delay;
}

void run_until_closed(Window& window, Gui& gui, Shell& shell) {
    const Stopwatch clock;
    FrameLog log;
    double last_frame = -shortest_frame;
    double next_frame = 0;
    double next_save = save_interval;
    while (!window.closing() && !platform::Interruption::requested()) {
        const bool visible = !window.minimised();
        const bool news = shell.update(visible);
        if (window.take_disturbance() || news) {
            next_frame = 0;
        }
        const double due = std::max(next_frame, last_frame + shortest_frame);
        if (visible && clock.seconds() >= due) {
            last_frame = clock.seconds();
            next_frame = last_frame + draw_frame(window, gui, shell);
            log.record(clock.seconds() - last_frame);
            Window::wait(0);
        } else {
            Window::wait(visible ? std::min(due - clock.seconds(), longest_sleep) : longest_sleep);
        }
        if (clock.seconds() >= next_save) {
            shell.save();
            next_save = clock.seconds() + save_interval;
            gl::require_no_reset();
        }
    }
    shell.save();
}

} // namespace

void run_viewer(ViewerOptions options) {
    Notices notices;
    TabNotices tab_notices;
    {
        Window window;
        // Ctrl+C, logging out and shutting down all close the window properly.
        const platform::Interruption interruption{platform::Interruption::HangUp::interrupts};
        StateStore store{platform::state_folder(), notices};
        const WindowSettings settings = WindowSettings::load(store);
        window.show(settings.placement);
        Gui gui{window, settings.theme_for(window)};
        const Services services{window, notices, store};
        Shell shell{services, settings,
                    make_pages(services, tab_notices, std::move(options.launch))};
        shell.show(options.tab);
        shell.open_link(options.link, true);
        run_until_closed(window, gui, shell);
    }
    // The window is gone, so a fault of the last save can only go to the terminal.
    print_notices(notices);
    std::ranges::for_each(tab_notices, print_notices);
    if (const int errors = gl::debug_error_count().value_or(0); errors > 0) {
        throw Failure{"the driver reported {} OpenGL errors", errors};
    }
}

} // namespace tessera::ui
