#pragma once

#include "games/twenty48/rules.hpp"

#include <span>

namespace tessera::games::twenty48 {

/// How promising a row or column looks. A board is worth the sum over its rows and columns, and a
/// line is worth the same from either end.
[[nodiscard]] float appraise_line(std::span<const Tile> line);

/// What losing costs, on the same scale, in a game whose largest tile is `top`.
[[nodiscard]] float cost_of_losing(Tile top);

/// How much worth a move must give away, in such a game, to be called a mistake.
[[nodiscard]] float noticeable_loss(Tile top);

} // namespace tessera::games::twenty48
