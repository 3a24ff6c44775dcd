#include "games/slide/disorder.hpp"

#include <cstdlib>

namespace tessera::games::slide {

Disorder::Disorder(const Board& goal)
    : shape_{goal.shape()}, costs_(std::size_t{max_cells} * max_cells) {
    for (Cell cell = 0; cell < goal.area(); ++cell) {
        places_[cell] = {static_cast<std::uint8_t>(shape_.row(cell)),
                         static_cast<std::uint8_t>(shape_.column(cell))};
        homes_[goal[cell]] = places_[cell];
    }
    homes_[0] = {max_side, max_side};
    for (Cell home = 0; home < goal.area(); ++home) {
        for (Cell cell = 0; cell < goal.area() && goal[home] != 0; ++cell) {
            const int dx = std::abs(shape_.column(cell) - shape_.column(home));
            const int dy = std::abs(shape_.row(cell) - shape_.row(home));
            costs_[goal[home] * max_cells + cell] = {static_cast<std::int16_t>(tile_cost(dx, dy)),
                                                     static_cast<std::int16_t>(dx + dy)};
        }
    }
}

int Disorder::of(const Board& board) const {
    int total = 0;
    int conflict_ends = 0;
    for (Cell cell = 0; cell < board.area(); ++cell) {
        const Tile tile = board[cell];
        total += costs_[tile * max_cells + cell].disorder;
        for (const std::size_t axis : {rows, columns}) {
            if (places_[cell][axis] == homes_[tile][axis]) {
                conflict_ends += conflicts(board.tiles().data(), tile, cell, axis);
            }
        }
    }
    return total + conflict_cost * conflict_ends / 2;
}

} // namespace tessera::games::slide
