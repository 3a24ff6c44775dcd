#pragma once

#include "automaton/rule.hpp"
#include "support/random.hpp"

namespace tessera {

/// A random rule with the neighbourhood and the states of `kind`, which is likely to be worth
/// watching. Most rules either die at once or boil into noise.
[[nodiscard]] Rule lively_rule_like(const Rule& kind, Random& random);

} // namespace tessera
