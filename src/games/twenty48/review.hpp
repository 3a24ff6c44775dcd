#pragma once

#include "games/twenty48/game.hpp"
#include "support/progress.hpp"

#include <span>
#include <vector>

namespace tessera::games::twenty48 {

/// A move that the advisor thinks clearly worse than another.
struct Mistake {
    /// How many moves came before it.
    std::size_t index = 0;
    Board board;
    Direction played = Direction::up;
    Direction better = Direction::up;
    /// How far its outlook fell short of the better move's.
    float cost = 0;
    /// By how much the better move leads in points_to_come, to two digits. 0 if it does not.
    std::int64_t points = 0;
};

/// Up to three of the moves that cost most, costliest first. Of a very long game it looks at the
/// end. The same game always gives the same answer, unless `listener` ends the search.
[[nodiscard]] std::vector<Mistake> costliest_moves(Game game, std::span<const Direction> moves,
                                                   const ProgressListener& listener = keep_going);

} // namespace tessera::games::twenty48
