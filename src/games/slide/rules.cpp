#include "games/slide/rules.hpp"

#include "support/error.hpp"

#include <utility>

namespace tessera::games::slide {

std::optional<Move> click(const Board& board, Cell cell) {
    const auto move = shortest_push(board, cell);
    return move && board.shape().distance(move->from, move->to) == 1 ? move : std::nullopt;
}

std::optional<Move> push(const Board& board, Cell cell, Direction direction) {
    std::optional<Cell> ahead = cell;
    while (ahead && board[*ahead] != 0) {
        ahead = board.shape().neighbour(*ahead, direction);
    }
    return ahead && ahead != cell ? std::optional{Move{cell, *ahead}} : std::nullopt;
}

std::optional<Move> shortest_push(const Board& board, Cell cell) {
    const auto length = [&](Move move) { return board.shape().distance(move.from, move.to); };
    std::optional<Move> shortest;
    for (const Direction direction : directions) {
        const auto move = push(board, cell, direction);
        if (move && (!shortest || length(*move) < length(*shortest))) {
            shortest = move;
        }
    }
    return shortest;
}

Board moved(Board board, Move move) {
    const int stride =
        (move.from - move.to) / std::max(1, board.shape().distance(move.from, move.to));
    for (Cell gap = move.to; gap != move.from; gap += stride) {
        std::swap(board[gap], board[gap + stride]);
    }
    return board;
}

Homes homes(const Board& goal) {
    Homes cells{};
    for (Cell cell = 0; cell < goal.area(); ++cell) {
        cells[goal[cell]] = cell;
    }
    return cells;
}

int manhattan_bound(const Board& board, const Board& goal) {
    const Homes home = homes(goal);
    int total = 0;
    for (Cell cell = 0; cell < board.area(); ++cell) {
        total += board[cell] == 0 ? 0 : board.shape().distance(cell, home[board[cell]]);
    }
    return total;
}

bool is_solvable(const Board& board, const Board& goal) {
    if (board.count(0) > 1) {
        return true;
    }
    // Each move is one swap and takes the gap one step, so the two counts keep the same parity.
    const Homes home = homes(goal);
    Board sorted = board;
    int swaps = 0;
    for (Cell cell = 0; cell < board.area(); ++cell) {
        for (; home[sorted[cell]] != cell; ++swaps) {
            std::swap(sorted[cell], sorted[home[sorted[cell]]]);
        }
    }
    return swaps % 2 == board.shape().distance(board.find(0), home[0]) % 2;
}

void require_solvable(const Board& board, const Board& goal) {
    if (board.count(0) != goal.count(0)) {
        throw InputError{"the board and its goal differ in their number of gaps, {} and {}",
                         board.count(0), goal.count(0)};
    }
    if (!is_solvable(board, goal)) {
        throw InputError{"the board is unsolvable: it has the wrong parity for this goal; swap any "
                         "two tiles to make it solvable"};
    }
}

} // namespace tessera::games::slide
