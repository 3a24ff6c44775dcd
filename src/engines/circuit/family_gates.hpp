#pragma once

// The gates of each Family, which rule_circuit.cpp chooses among.

#include "automaton/family.hpp"
#include "engines/circuit/state_gates.hpp"

namespace tessera {

/// Whether the cell one row up lives, where `alive` marks the cells that count. If the outcome is
/// only wanted where that cell counts, or only where it does not, `centre` says which.
[[nodiscard]] Wire lives_wire(CircuitBuilder& builder, const BlockRule& rule, Wire alive,
                              std::optional<bool> centre = std::nullopt);

/// Whether the cell that lies the rule's range up lives.
[[nodiscard]] Wire lives_wire(CircuitBuilder& builder, const RangeRule& rule, Wire alive,
                              const StateGates& states);

/// These give the next state of the cell one row up.
[[nodiscard]] WireNumber marking_wires(CircuitBuilder& builder, const MarkedRule& rule,
                                       const StateGates& states);
[[nodiscard]] WireNumber table_wires(CircuitBuilder& builder, const DecisionTree& tree,
                                     const StateGates& states);
/// Whether gates step the tree faster than walking it for each cell does.
[[nodiscard]] bool suits_gates(const DecisionTree& tree);

} // namespace tessera
