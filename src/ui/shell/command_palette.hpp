#pragma once

#include "ui/shell/command_table.hpp"

namespace tessera::ui {

/// Finds a command by its name.
class CommandPalette {
public:
    void open();
    /// Gives the command that was chosen, once the dialog is out of its way.
    [[nodiscard]] std::optional<Command> draw(CommandScope tab);

private:
    void draw_matches(const std::vector<Command>& matches, bool moved);
    void choose(Command command);

    bool open_ = false;
    bool focus_field_ = false;
    std::string query_;
    /// The place among the matches of the one that Enter chooses.
    int marked_ = 0;
    std::optional<Command> chosen_;
};

} // namespace tessera::ui
