#pragma once

#include "automaton/rule.hpp"
#include "engines/circuit/circuit.hpp"

namespace tessera {

/// Wider rules count more neighbours than a circuit's truth table has room for.
constexpr int max_circuit_range = 10;

/// The circuit that steps a rule, for every fast engine. The rule's range is at most
/// `max_circuit_range`.
[[nodiscard]] Circuit compile(const Rule& rule);

} // namespace tessera
