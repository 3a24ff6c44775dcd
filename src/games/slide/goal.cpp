#include "games/slide/goal.hpp"

namespace tessera::games::slide {
namespace {

/// How many cells come before (x, y) on a clockwise spiral inwards from the top left.
int spiral_position(BoardShape shape, int x, int y) {
    // Take off the top row and turn the rest anticlockwise: the same spiral, but smaller.
    return y == 0 ? x
                  : shape.width + spiral_position({shape.height - 1, shape.width}, y - 1,
                                                  shape.width - 1 - x);
}

int position_in(Order order, BoardShape shape, Cell cell) {
    const int x = shape.column(cell);
    const int y = shape.row(cell);
    switch (order) {
    case Order::columns:
        return x * shape.height + y;
    case Order::snake:
        return y % 2 == 0 ? cell : shape.cell(shape.width - 1 - x, y);
    case Order::spiral:
        return spiral_position(shape, x, y);
    case Order::rows:
        break;
    }
    return cell;
}

} // namespace

Board make_goal(BoardShape shape, int gaps, Order order) {
    Board goal{shape};
    for (Cell cell = 0; cell < shape.area(); ++cell) {
        const int number = position_in(order, shape, cell) + 1;
        goal[cell] = static_cast<Tile>(number <= shape.area() - gaps ? number : 0);
    }
    return goal;
}

std::optional<Order> order_of(const Board& goal) {
    for (const Order order : {Order::rows, Order::columns, Order::snake, Order::spiral}) {
        if (goal == make_goal(goal.shape(), goal.count(0), order)) {
            return order;
        }
    }
    return std::nullopt;
}

Board resized_goal(const Board& goal, BoardShape shape, int gaps) {
    const bool fits = goal.shape() == shape && goal.count(0) == gaps;
    return fits ? goal : make_goal(shape, gaps, order_of(goal).value_or(Order::rows));
}

std::optional<Move> closing_drag(const Board& goal) {
    return goal[0] == 0 && goal[1] == 0 ? std::optional{Move{0, goal.shape().width}} : std::nullopt;
}

Board shuffled(const Board& goal, Random& random) {
    Board board = goal;
    auto tiles = board.tiles();
    while (board == goal || !is_solvable(board, goal)) {
        random.shuffle(tiles);
    }
    return board;
}

} // namespace tessera::games::slide
