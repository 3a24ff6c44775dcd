#pragma once

// What both a key and a button can ask for, where that takes more than one call.

#include "ui/life/section.hpp"
#include "ui/widgets/icons.hpp"

namespace tessera::ui {

/// Does a command, unless it is one of a section's own. `press` tells which arrow it was.
void perform(const LifeContext& life, Command command, const KeyPress& press);

/// A button or a row of a menu that stands for a command, and shows its keys. The row closes its
/// menu.
void command_button(const LifeContext& life, Icon icon, std::string_view name, Command command);
void command_row(const LifeContext& life, Command command);

/// Fills the selection, or else the world, with the next soup.
void roll_dice(Workspace& workspace);
/// Positive steps go closer.
void zoom_by(Workspace& workspace, int steps);

} // namespace tessera::ui
