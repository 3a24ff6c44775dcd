#pragma once

#include "ui/shell/command_palette.hpp"
#include "ui/shell/tab.hpp"
#include "ui/shell/toasts.hpp"
#include "ui/shell/window_settings.hpp"

#include <memory>

namespace tessera::ui {

/// What surrounds the tabs: the bar that switches them, the choice of look, the help dialog and the
/// notices.
class Shell {
public:
    struct Page {
        std::unique_ptr<Tab> tab;
        /// What that tab has to say. The notices of `services` are about the whole window.
        Notices& notices;
    };

    /// Starts on the tab that was open last time.
    Shell(Services services, const WindowSettings& settings, std::vector<Page> pages);

    /// Switches to the tab with this name, if there is one.
    void show(std::string_view name);
    /// Opens an address, or its part after `#`, in the tab that it is for. One that holds nothing
    /// does nothing, and a fault becomes a notice.
    void open_link(std::string_view address, bool at_launch = false);

    /// Lets hidden tabs work and collects notices. True if there is something new to draw.
    bool update(bool window_visible);
    [[nodiscard]] Theme wanted_theme() const { return settings_.theme_for(services_.window); }
    void draw();
    void save();

private:
    [[nodiscard]] Tab& tab() const { return *pages_[current_].tab; }
    void perform(Command command, const KeyPress& press = {});
    void draw_bar(const Box& box);
    void draw_tab_buttons();
    void draw_appearance();
    void draw_help();
    void draw_keys();
    void tell_tabs_of_projector();

    Services services_;
    WindowSettings settings_;
    std::vector<Page> pages_;
    std::size_t current_ = 0;
    Toasts toasts_;
    CommandPalette palette_;
    std::string summary_;
    bool help_open_ = false;
    bool help_on_keys_ = false;
    /// Whether a field or a dialog had the keyboard at the end of the last frame.
    bool keyboard_taken_ = false;
};

} // namespace tessera::ui
