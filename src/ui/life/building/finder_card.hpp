#pragma once

#include "ui/life/section.hpp"
#include "workspace/building/finder.hpp"

namespace tessera::ui {

/// Marks the copies that were found, over a card with what can be done to them.
void draw_found_copies(Workspace& workspace, Finder& finder, const GridView& view);

} // namespace tessera::ui
