#pragma once

#include "engines/circuit/circuit.hpp"

#include <bitset>
#include <vector>

namespace tessera {

/// A truth table: one bit for each situation that a cell can be in.
using Situations = std::bitset<1024>;

/// A wire, and the situations in which it is set.
struct Signal {
    Wire wire = 0;
    Situations set;
};

/// A function to be made. Outside `possible` it may be anything.
struct Specification {
    Situations set;
    Situations possible;
};

/// Makes a function out of few gates; the same request always gives the same gates.
///
/// Together, the inputs must tell apart any two situations in which the function differs. They
/// come in tiers, and a later tier is only consulted where the earlier ones cannot decide.
[[nodiscard]] Wire synthesise(CircuitBuilder& builder, const Specification& function,
                              const std::vector<std::vector<Signal>>& tiers);

} // namespace tessera
