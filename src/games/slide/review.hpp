#pragma once

#include "games/budget.hpp"
#include "games/slide/game.hpp"

#include <span>
#include <vector>

namespace tessera::games::slide {

/// A part of a game.
struct Stretch {
    /// How many moves, and how many steps, came before it.
    std::size_t moves_before = 0;
    int steps_before = 0;
    int steps = 0;
    /// How much longer it made the best known way through the game. A step in the wrong direction
    /// counts twice, since it has to be made good.
    int wasted = 0;
};

struct Review {
    /// The shortest known way from the start, which may be the player's.
    int shortest = 0;
    /// There is none shorter.
    bool proved = false;
    /// Clicks that moved nothing.
    int idle_clicks = 0;
    /// The whole game, in up to twelve parts.
    std::vector<Stretch> stretches;
};

/// Solves the board at the start of each stretch, within the budget `each`, whose listener hears
/// of the whole work.
[[nodiscard]] Review review(Game game, std::span<const Move> moves, const Budget& each);

} // namespace tessera::games::slide
