#pragma once

#include "ui/shell/tab.hpp"
#include "ui/shell/toasts.hpp"

#include <memory>

namespace tessera::ui {

/// What surrounds the tabs: the bar that switches them, the help dialog and the notices.
class Shell {
public:
    /// Starts on the tab that was open last time.
    Shell(Services services, std::vector<std::unique_ptr<Tab>> tabs);

    /// Switches to the tab with this name, if there is one.
    void show(std::string_view name);

    /// Lets hidden tabs work and collects notices. True if there is something new to draw.
    bool update(bool window_visible);
    void draw();
    void save();

private:
    void handle_key(const KeyPress& press);
    void draw_bar(const Box& box);
    void draw_help();

    Services services_;
    std::vector<std::unique_ptr<Tab>> tabs_;
    std::size_t current_ = 0;
    Toasts toasts_;
    bool help_open_ = false;
    /// Whether a field or a dialog had the keyboard at the end of the last frame.
    bool keyboard_taken_ = false;
};

} // namespace tessera::ui
