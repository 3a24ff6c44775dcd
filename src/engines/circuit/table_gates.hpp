#pragma once

#include "automaton/table/decision_tree.hpp"
#include "engines/circuit/state_gates.hpp"

namespace tessera {

/// Whether gates step the tree faster than walking it for each cell does.
[[nodiscard]] bool suits_gates(const DecisionTree& tree);

/// DecisionTree::next in gates, for the cell one row up.
[[nodiscard]] WireNumber table_wires(CircuitBuilder& builder, const DecisionTree& tree,
                                     const StateGates& states);

} // namespace tessera
