#pragma once

#include "engines/circuit/state_gates.hpp"

namespace tessera {

/// next_marked_state in gates, for the cell one row up.
[[nodiscard]] WireNumber marking_wires(CircuitBuilder& builder, Marking marking,
                                       const BlockRule& plain, const StateGates& states);

} // namespace tessera
