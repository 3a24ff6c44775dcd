#pragma once

#include "ui/shell/command_table.hpp"

namespace tessera::ui {

/// Finds a command by its name.
class CommandPalette {
public:
    void open(std::vector<NamedAction> actions);
    /// Gives the command that was chosen, once the dialog is out of its way.
    [[nodiscard]] std::optional<NamedAction> draw();

private:
    void draw_matches(const std::vector<NamedAction>& matches, bool moved);
    void choose(const NamedAction& action);

    std::vector<NamedAction> actions_;
    bool open_ = false;
    bool focus_field_ = false;
    std::string query_;
    /// The place among the matches of the one that Enter chooses.
    int marked_ = 0;
    std::optional<NamedAction> chosen_;
};

} // namespace tessera::ui
