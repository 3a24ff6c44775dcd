#pragma once

// The gates that say whether a cell lives by the counts and shapes of a rule's transition.

#include "engines/circuit/state_gates.hpp"

#include <optional>

namespace tessera {

/// Whether the cell one row up lives, where `alive` marks the cells that count. If the outcome is
/// only wanted where that cell counts, or only where it does not, `centre` says which.
[[nodiscard]] Wire lives_wire(CircuitBuilder& builder, const BlockRule& rule, Wire alive,
                              std::optional<bool> centre = std::nullopt);

/// Whether the cell that lies the rule's range up lives.
[[nodiscard]] Wire lives_wire(CircuitBuilder& builder, const RangeRule& rule, Wire alive,
                              const StateGates& states);

} // namespace tessera
