#pragma once

#include "games/slide/rules.hpp"
#include "support/random.hpp"

namespace tessera::games::slide {

/// The path along which a goal counts 1, 2, 3 ... The gaps come last on it.
enum class Order : std::uint8_t { rows, columns, snake, spiral };
constexpr std::array<std::string_view, 4> order_names{"rows", "columns", "snake", "spiral"};

[[nodiscard]] Board make_goal(BoardShape shape, int gaps, Order order);

/// The first order that gives this goal, or nothing for a player's own arrangement.
[[nodiscard]] std::optional<Order> order_of(const Board& goal);

/// `goal` itself if it has this shape and these gaps, or else one in the same order, or in rows.
[[nodiscard]] Board resized_goal(const Board& goal, BoardShape shape, int gaps);

/// No click leaves gaps in both of the first two cells: a tile in either prefers the other. For
/// such a goal, this is a drag that finishes it.
[[nodiscard]] std::optional<Move> closing_drag(const Board& goal);

/// Any board from which `goal` can be reached, other than the goal itself, with equal chance.
[[nodiscard]] Board shuffled(const Board& goal, Random& random);

} // namespace tessera::games::slide
