#pragma once

#include "games/twenty48/game.hpp"

namespace tessera::games::twenty48 {

/// The move that leaves the best board, with no thought for the next. The game must not be lost.
[[nodiscard]] Direction quick_move(const Game& game);

/// The mean of the points that quick moves add from `board` on, over many draws of the new tiles,
/// when the first move is `first`. Every call uses the same draws.
[[nodiscard]] double points_to_come(const Board& board, Rules rules, Direction first);

} // namespace tessera::games::twenty48
