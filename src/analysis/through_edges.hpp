#pragma once

#include "automaton/engine.hpp"

namespace tessera {

/// The cells of `region` as the rule sees them: beyond a joined edge lies the grid's other side.
[[nodiscard]] Cells read_through_edges(Engine& engine, const Rect& region);

} // namespace tessera
