#pragma once

#include "automaton/pattern.hpp"
#include "support/progress.hpp"

#include <optional>

namespace tessera {

/// The isotropic rules that have all the births and survivals of `min` and none beyond `max`.
struct RuleRange {
    Rule min;
    Rule max;
};

/// The rules in which the pattern's next `generations` are the same. Empty unless its own rule is
/// isotropic, with two states and no B0, and the pattern stays small and clear of a grid's edges.
[[nodiscard]] std::optional<RuleRange> rule_range(const Pattern& pattern, Generation generations,
                                                  const Interrupt& interrupt);

} // namespace tessera
