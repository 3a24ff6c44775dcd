#pragma once

#include "games/budget.hpp"
#include "games/slide/rules.hpp"

#include <vector>

namespace tessera::games::slide {

/// Pattern tables give each tile's cell four bits.
constexpr int max_pattern_area = 16;

/// For every placement of a group of tiles, the fewest moves of those tiles that bring them all
/// home, when the other tiles move for free. Disjoint groups add up to a lower bound.
///
/// The index has the cell of the group's tile i in bits 4i to 4i+3.
using PatternTable = std::vector<std::uint8_t>;

/// For a goal with one gap. Nothing if the budget runs out.
[[nodiscard]] std::optional<PatternTable>
build_pattern_table(const Board& goal, std::span<const Cell> group, Meter& meter);

} // namespace tessera::games::slide
