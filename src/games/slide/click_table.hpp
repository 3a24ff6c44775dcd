#pragma once

#include "games/slide/rules.hpp"

#include <vector>

namespace tessera::games::slide {

/// A solution: moves of one tile each, all of which follow the click rule.
using Clicks = std::vector<Move>;

/// The gaps' cells. With one gap, the second is `no_gap`.
using Gaps = std::array<std::uint8_t, max_gaps>;
constexpr std::uint8_t no_gap = max_cells;

[[nodiscard]] Gaps find_gaps(const Board& board);

/// The click rule as the solvers need it: the moves on offer, given only where the gaps are.
class ClickTable {
public:
    explicit ClickTable(BoardShape shape);

    /// Calls `visit(from, which)` for each tile that a click moves into `gaps[which]`.
    template <class Visit>
    void for_each_click(Gaps gaps, Visit visit) const {
        for (std::size_t which = 0; which < gaps.size(); ++which) {
            const std::uint8_t gap = gaps[which];
            const std::uint8_t other = gaps[1 - which];
            for (const std::uint8_t from : neighbours_[gap]) {
                // Up, left, right, down is reading order, so a tile beside both gaps takes the
                // one in the earlier cell.
                if (from != no_gap && from != other && (gap < other || !touches(from, other))) {
                    visit(from, which);
                }
            }
        }
    }

private:
    [[nodiscard]] bool touches(std::uint8_t cell, std::uint8_t other) const {
        const auto& around = neighbours_[cell];
        return around[0] == other || around[1] == other || around[2] == other || around[3] == other;
    }

    /// Padded with `no_gap`, which itself has no neighbours.
    std::array<std::array<std::uint8_t, directions.size()>, max_cells + 1> neighbours_{};
};

} // namespace tessera::games::slide
