#pragma once

// What floats over the cells. `view` is the part of the window that shows them.

#include "ui/life/section.hpp"

namespace tessera::ui {

/// What can be done with the stamp or the selection; or for a novice, how to paint.
void draw_tool_card(const LifeContext& life, const Box& view);
void draw_zoom_card(Workspace& workspace, const Box& view);

} // namespace tessera::ui
