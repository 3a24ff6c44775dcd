#pragma once

#include "games/budget.hpp"
#include "games/slide/click_table.hpp"

namespace tessera::games::slide {

struct BeamLimits {
    /// How many positions to keep after each move. The search narrows itself to end within budget.
    std::size_t width = 0;
    /// Only solutions with fewer moves than this are of interest.
    int shorter_than = 0;
};

struct BeamResult {
    /// The way to the goal, or else to the most orderly position that the search came upon.
    Clicks clicks;
    /// No position was dropped, so nothing shorter was missed: either `clicks` is an optimal
    /// solution or there is none within the limit.
    bool exhaustive = false;
};

/// A breadth-first search that keeps only the least disordered positions after each move.
[[nodiscard]] BeamResult beam_search(const Board& board, const Board& goal,
                                     const BeamLimits& limits, Meter& meter);

} // namespace tessera::games::slide
