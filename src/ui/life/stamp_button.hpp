#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/workspace.hpp"

namespace tessera::ui {

constexpr std::string_view stamp_tip = "Stamp it on the grid, as often as you like";

/// The small button that appears on a pattern's picture when the pointer is there.
void draw_stamp_button(const Box& box, bool hovered);

/// What the button does. An empty world takes the pattern's rule, and otherwise a notice says if
/// the rules differ.
void take_as_stamp(Workspace& workspace, const Pattern& pattern, std::string_view name);

} // namespace tessera::ui
