#include "games/slide/click_table.hpp"

namespace tessera::games::slide {

Gaps find_gaps(const Board& board) {
    const Cell first = board.find(0);
    const Cell second = board.find(0, first + 1);
    return {static_cast<std::uint8_t>(first),
            second < board.area() ? static_cast<std::uint8_t>(second) : no_gap};
}

ClickTable::ClickTable(BoardShape shape) {
    neighbours_.fill({no_gap, no_gap, no_gap, no_gap});
    for (Cell cell = 0; cell < shape.area(); ++cell) {
        std::ranges::transform(directions, neighbours_[cell].begin(), [&](Direction direction) {
            return static_cast<std::uint8_t>(shape.neighbour(cell, direction).value_or(no_gap));
        });
    }
}

} // namespace tessera::games::slide
