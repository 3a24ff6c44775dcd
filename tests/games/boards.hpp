#pragma once

#include "games/slide/goal.hpp"
#include "games/slide/solver.hpp"

#include <cmath>

/// Whether `count` in `trials` is within four standard deviations of what `chance` gives.
inline bool is_plausible(int count, int trials, double chance) {
    return std::abs(count - trials * chance) <= 4 * std::sqrt(trials * chance * (1 - chance));
}

/// Whether each move is what a click on its tile does, or the drag that this goal has to end with,
/// and the last one reaches the goal.
inline bool replays(const tessera::games::slide::Solution& solution,
                    const tessera::games::Board& goal) {
    using namespace tessera::games;
    Board board = solution.start;
    for (const slide::Move move : solution.clicks) {
        const bool closes = move == slide::closing_drag(goal) && moved(board, move) == goal;
        if (!closes && slide::click(board, move.from) != move) {
            return false;
        }
        board = moved(board, move);
    }
    return board == goal;
}
