#pragma once

// States that point somewhere: von Neumann's arrows and crossings, and a partitioned rule's
// particles.

#include "automaton/cells.hpp"
#include "automaton/lattice.hpp"
#include "automaton/rule.hpp"

#include <span>
#include <vector>

namespace tessera {

/// What each state becomes when its cell is turned or mirrored. Empty if none points anywhere.
[[nodiscard]] std::vector<State> turned_states(const Rule& rule, const Orientation& orientation);

/// With each state replaced by its entry in `states`.
[[nodiscard]] Cells renumbered(const Cells& cells, std::span<const State> states);

} // namespace tessera
