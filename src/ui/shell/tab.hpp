#pragma once

#include "formats/links/link.hpp"
#include "support/notices.hpp"
#include "support/state_store.hpp"
#include "ui/shell/command_table.hpp"
#include "ui/shell/live_picture.hpp"
#include "ui/shell/window.hpp"
#include "ui/widgets/box.hpp"

#include <string_view>
#include <vector>

namespace tessera::ui {

/// What the window offers to its tabs. It outlives them.
struct Services {
    Window& window;
    Notices& notices;
    StateStore& store;
};

/// One page of the window. It restores itself from the store when it is made.
class Tab {
public:
    Tab() = default;
    virtual ~Tab() = default;
    Tab(const Tab&) = delete;
    Tab& operator=(const Tab&) = delete;

    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] virtual CommandScope scope() const = 0;
    /// What the help lists beside the commands: mostly what the mouse does.
    [[nodiscard]] virtual std::vector<HelpLine> gestures() const = 0;

    /// Fills `area` with panes. To animate, call redraw_after.
    virtual void draw(Box area) = 0;
    /// Called only while the tab is visible and no text field or dialog has the keyboard.
    /// An Error thrown from here is shown to the user.
    virtual void on_command(Command command, const KeyPress& press) = 0;
    /// Shows what a link holds for this tab, beside the user's work. One that came `at_launch`
    /// gives way to the next such, unless it is worked on.
    virtual void open_link(const Link& link, bool at_launch) = 0;
    /// Called every few seconds and on exit, visible or not. The store skips what is unchanged.
    virtual void save() = 0;

    /// Called before draw_menu and draw, once a frame.
    virtual void begin_frame() {}
    /// Called several times a second in place of draw, while the tab cannot be seen.
    virtual void idle() {}
    /// The commands that its buttons have asked for since the last call.
    [[nodiscard]] virtual std::vector<Command> take_requests() { return {}; }
    /// What the palette offers beside the commands.
    [[nodiscard]] virtual std::vector<NamedAction> named_actions() { return {}; }
    /// Adds the tab's own controls to the bar at the top.
    virtual void draw_menu() {}
    /// What the tab has for others to show, if anything. It lasts as long as the tab.
    [[nodiscard]] virtual LivePicture* live_picture() { return nullptr; }
    /// A few words on what it shows, for a screen reader.
    [[nodiscard]] virtual std::string summary() const = 0;
    /// The name of a page that the help has for this tab before the keys. Empty if there is none.
    [[nodiscard]] virtual std::string_view primer_name() const { return {}; }
    /// Draws that page. True closes the help.
    virtual bool draw_primer() { return false; }
    /// Called at the start, and whenever the window is set up for a projector or back.
    virtual void set_projector(bool /*on*/) {}
    /// Whether the tab wants the whole window, without that bar.
    [[nodiscard]] virtual bool immersive() const { return false; }
};

} // namespace tessera::ui
