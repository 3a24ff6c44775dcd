#pragma once

// What both a key and a button can ask for, where that takes more than one call.

#include "ui/life/section.hpp"

namespace tessera::ui {

/// Does a command, unless it is one of a section's own. `press` tells which arrow it was.
void perform(const LifeContext& life, Command command, const KeyPress& press);

void ask_to_open(const LifeContext& life);
void ask_to_save(const LifeContext& life);
void copy_to_clipboard(const LifeContext& life);
void cut_to_clipboard(const LifeContext& life);

/// Fills the selection, or else the world, with the next soup.
void roll_dice(Workspace& workspace);
/// Positive steps go closer.
void zoom_by(Workspace& workspace, int steps);

} // namespace tessera::ui
