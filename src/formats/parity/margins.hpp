#pragma once

// In LifeViewer the top-left cell of an RLE, blank margins included, starts a block of the first
// step, or is a triangle that points down.

#include "formats/pattern_builder.hpp"

namespace tessera::formats {

/// For cells whose file gives no position: a move near `move` that makes their (0, 0) such a cell.
/// Those that it would push over a torus's edge are brought round first.
[[nodiscard]] Point move_with_parity(Pattern& pattern, Point move, PatternBuilder& builder);

/// The bounds of the cells, with the margins that make the top-left one such a cell. Empty if none
/// do, or if they would lie outside the grid.
[[nodiscard]] std::optional<Rect> bounds_with_parity(const Pattern& pattern);

} // namespace tessera::formats
