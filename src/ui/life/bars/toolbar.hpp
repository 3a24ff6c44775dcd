#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/workspace.hpp"

namespace tessera::ui {

/// Transport, speed and tools.
void draw_toolbar(Workspace& workspace, const Box& box);

} // namespace tessera::ui
