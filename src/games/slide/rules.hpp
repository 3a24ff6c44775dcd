#pragma once

#include "games/board.hpp"

#include <optional>

/// The sliding puzzle. A Tile is the number on it, from 1 up, and 0 is a gap.
namespace tessera::games::slide {

constexpr int min_side = 2;
constexpr int max_gaps = 2;

/// Pushes the tile at `from`, and any between, one cell towards the gap at `to`. With both the
/// same it is a click that moved nothing.
struct Move {
    Cell from = 0;
    Cell to = 0;

    bool operator==(const Move&) const = default;
};

/// The click rule: the tile goes to the first adjacent gap of up, left, right and down.
/// Nothing if no gap is adjacent or the cell is itself a gap.
[[nodiscard]] std::optional<Move> click(const Board& board, Cell cell);

/// The move that pushes a tile, and those ahead of it, towards the first gap in `direction`.
[[nodiscard]] std::optional<Move> push(const Board& board, Cell cell, Direction direction);

/// The shortest push of a tile. Where a gap is adjacent, that is the click rule.
[[nodiscard]] std::optional<Move> shortest_push(const Board& board, Cell cell);

/// The board after a move that one of the functions above gave.
[[nodiscard]] Board moved(Board board, Move move);

/// For each tile, its cell.
using Homes = std::array<Cell, max_cells>;
[[nodiscard]] Homes homes(const Board& goal);

/// The sum of every tile's distance from home: no solution is shorter.
[[nodiscard]] int manhattan_bound(const Board& board, const Board& goal);

/// For a board and a goal with the same shape and tiles.
[[nodiscard]] bool is_solvable(const Board& board, const Board& goal);
/// Throws InputError, with the way out, unless they have the same gaps and is_solvable.
void require_solvable(const Board& board, const Board& goal);

} // namespace tessera::games::slide
