#pragma once

#include "games/board.hpp"
#include "support/random.hpp"

namespace tessera::games::slide {

/// The path along which a goal counts 1, 2, 3 ... The gaps come last on it.
enum class Order : std::uint8_t { rows, columns, snake, spiral };
constexpr std::array<std::string_view, 4> order_names{"rows", "columns", "snake", "spiral"};

[[nodiscard]] Board make_goal(Shape shape, int gaps, Order order);

/// The first order that gives this goal, or nothing for a player's own arrangement.
[[nodiscard]] std::optional<Order> order_of(const Board& goal);

/// Any board from which `goal` can be reached, other than the goal itself, with equal chance.
[[nodiscard]] Board shuffled(const Board& goal, Random& random);

} // namespace tessera::games::slide
