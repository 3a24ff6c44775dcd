#pragma once

#include "automaton/rule.hpp"
#include "engines/circuit/circuit.hpp"

namespace tessera {

/// A pass of a fast engine sees little further than this.
constexpr int max_circuit_range = 10;

/// A rule has none if its range is above `max_circuit_range`, or if it is a large table.
[[nodiscard]] bool has_circuit(const Rule& rule);
/// Whether the GPU engines can run it: as a circuit, or else by walking its table's tree.
[[nodiscard]] bool suits_shaders(const Rule& rule);

/// The circuit that steps one of a rule's Phases, for every fast engine. The rule has one.
[[nodiscard]] Circuit compile(const Rule& rule);

} // namespace tessera
