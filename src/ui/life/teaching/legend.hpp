#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/workspace.hpp"

namespace tessera::ui {

/// Says what the colours, marks and counts on the grid mean, on as many lines as that takes.
void draw_legend(Workspace& workspace);

/// The dot on a cell that will be born, or the cross on one that is `alive` and will die. A white
/// rim sets a small cross off from a blue cell.
void draw_change_mark(ImDrawList& list, ImVec2 centre, float radius, bool alive,
                      bool rimmed = false);

} // namespace tessera::ui
