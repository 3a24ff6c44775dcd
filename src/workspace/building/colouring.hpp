#pragma once

// The user's colours for states. They are kept in the pattern's comments, as LifeViewer reads them,
// so they are saved with it, and a change can be undone.

#include "workspace/workspace.hpp"

namespace tessera {

void set_state_colour(Workspace& workspace, State state, Colour colour);
/// Goes back to those of the rule or the theme.
void forget_state_colours(Workspace& workspace);

} // namespace tessera
