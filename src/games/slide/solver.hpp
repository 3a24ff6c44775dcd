#pragma once

#include "games/budget.hpp"
#include "games/slide/click_table.hpp"
#include "games/slide/optimal_solver.hpp"

namespace tessera::games::slide {

struct Solution {
    Board start;
    /// And then the goal's closing_drag, if it has one.
    Clicks clicks;
    /// No solution by clicks is shorter than this.
    int lower_bound = 0;

    [[nodiscard]] bool optimal() const { return std::ssize(clicks) == lower_bound; }

    /// What is left to do from `board`, or nothing if the solution does not pass through it.
    /// Hints come from here, and not from a new search each time, which could lead in circles.
    [[nodiscard]] std::span<const Move> rest_from(const Board& board) const;
};

/// Always gives a solution, however small the budget, and uses the budget to shorten it. Keep one
/// solver for many boards: it holds on to the tables for its last goal.
class Solver {
public:
    /// Throws InputError if the board is unsolvable. The budget's work is counted in positions.
    [[nodiscard]] Solution solve(const Board& board, const Board& goal, const Budget& budget);

private:
    void prove(Solution& best, const Board& goal, Meter& meter);

    std::optional<OptimalSolver> optimal_;
};

} // namespace tessera::games::slide
