#pragma once

// Von Neumann's rule of 29 states, as in "Theory of Self-Reproducing Automata" (1966), with Renato
// Nobili's crossings (1994) and Tim Hutton's shorter way to build (2008).

#include "automaton/rule.hpp"

#include <optional>
#include <string_view>

namespace tessera {

/// `JvN29`, `Nobili32` or `Hutton32`, by these names or by Golly's older ones.
[[nodiscard]] std::optional<Rule> read_von_neumann(std::string_view name);

} // namespace tessera
