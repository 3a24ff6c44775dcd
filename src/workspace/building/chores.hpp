#pragma once

// Edits that would take many steps by hand. Each is undone in one, and throws InputError at once if
// its numbers are wrong.

#include "workspace/workspace.hpp"

namespace tessera {

/// Repeats the selection's box, margins and all, to the right and down, and selects the whole.
void tile_selection(Workspace& workspace, Coordinate columns, Coordinate rows);

/// Starts the pattern again as the selection alone, on a torus of its size.
void make_torus_of_selection(Workspace& workspace);

/// In the selection, or else everywhere. Either state may be 0.
void replace_state(Workspace& workspace, std::int64_t from, std::int64_t to);

/// Keeps the view with the document, in place of any other of that name.
void keep_view(Workspace& workspace, std::string_view name);
void forget_view(Workspace& workspace, std::string name);
/// Glides to the kept view after the one on show, or else to the first.
void go_to_next_view(Workspace& workspace);

} // namespace tessera
