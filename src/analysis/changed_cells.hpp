#pragma once

#include "automaton/cells.hpp"

namespace tessera {

/// The cells that differ in state, as live cells.
[[nodiscard]] Cells changed_cells(const Cells& before, const Cells& after);

} // namespace tessera
