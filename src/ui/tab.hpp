#pragma once

#include "ui/box.hpp"
#include "ui/input.hpp"
#include "ui/window.hpp"
#include "workspace/notices.hpp"
#include "workspace/state_store.hpp"

#include <string_view>
#include <vector>

namespace tessera::ui {

/// What the window offers to its tabs. It outlives them.
struct Services {
    Window& window;
    Notices& notices;
    StateStore& store;
};

/// A line of the help dialog.
struct Shortcut {
    std::string_view keys;
    std::string_view action;
};

/// One page of the window. It restores itself from the store when it is made.
class Tab {
public:
    Tab() = default;
    virtual ~Tab() = default;
    Tab(const Tab&) = delete;
    Tab& operator=(const Tab&) = delete;

    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] virtual std::vector<Shortcut> shortcuts() const = 0;

    /// Fills `area` with panes. To animate, call redraw_after.
    virtual void draw(Box area) = 0;
    /// Called only while the tab is visible and no text field or dialog has the keyboard.
    /// An Error thrown from here is shown to the user.
    virtual void on_key(const KeyPress& press) = 0;
    /// Called every few seconds and on exit, visible or not. The store skips what is unchanged.
    virtual void save() = 0;

    /// Called several times a second in place of draw, while the tab cannot be seen.
    virtual void idle() {}
    /// Adds the tab's own controls to the bar at the top.
    virtual void draw_menu() {}
    /// Whether the tab wants the whole window, without that bar.
    [[nodiscard]] virtual bool immersive() const { return false; }
};

} // namespace tessera::ui
