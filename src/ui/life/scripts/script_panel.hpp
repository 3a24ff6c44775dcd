#pragma once

#include "ui/life/scripts/script_dialogs.hpp"

namespace tessera::ui {

/// All that the Life tab has of scripts: their commands, the bar of one that runs, and the console.
class ScriptPanel {
public:
    explicit ScriptPanel(LifeContext life);

    /// While a script runs, the pointer does not edit.
    [[nodiscard]] bool running() const { return model_.running(); }
    /// Whether a command must not be done, because a script has the keys or the world.
    [[nodiscard]] bool intercepts(Command command);
    /// The recent scripts, and the user's own.
    [[nodiscard]] std::vector<NamedAction> known_scripts();

    /// Takes the room that it needs from the bottom of `area`.
    void draw(Box& area);
    /// Call once a frame, after the cells are drawn, with the one under the pointer.
    void draw_dialogs(std::optional<Point> pointer);
    void idle() { model_.update(); }

private:
    void ask_for_script();
    void send_events(std::optional<Point> pointer);
    void draw_bar(const Box& box);
    void draw_console(Box box);
    void draw_entry();

    LifeContext life_;
    ScriptModel model_;
    ScriptDialogs dialogs_{life_, model_};
    /// The buttons whose clicks the script has been told of.
    std::array<bool, 3> held_{};

    std::string line_;
    std::vector<std::string> typed_;
    /// How far back Up has gone in the lines that were typed.
    int recalled_ = 0;
    int field_number_ = 0;
    bool focus_field_ = false;
    bool has_keyboard_ = false;
    std::size_t console_length_ = 0;
};

} // namespace tessera::ui
