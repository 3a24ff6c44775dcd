#pragma once

#include "automaton/pattern.hpp"
#include "support/random.hpp"

#include <array>

// Arbitrary rules and grids, for comparing engines. They are not chosen to look good.
namespace tessera {

enum class RuleFamily { life_like, life_like_with_b0, map, generations, range };

inline constexpr std::array rule_families{RuleFamily::life_like, RuleFamily::life_like_with_b0,
                                          RuleFamily::map, RuleFamily::generations,
                                          RuleFamily::range};

/// Range rules have the given range.
[[nodiscard]] Rule arbitrary_rule(RuleFamily family, Random& random, int range = 2);

/// Every kind of grid, at one size: infinite, walled, and each way of joining edges.
[[nodiscard]] std::vector<Grid> grids_of_size(Coordinate width, Coordinate height, Random& random);

/// Cells in all of the rule's states, in `region`.
[[nodiscard]] Cells arbitrary_cells(const Rule& rule, const Rect& region, Random& random);

} // namespace tessera
