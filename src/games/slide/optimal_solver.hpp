#pragma once

#include "games/slide/click_table.hpp"
#include "games/slide/pattern_table.hpp"

namespace tessera::games::slide {

/// Finds shortest solutions for one goal with one gap and at most 16 cells, by iterative deepening
/// (IDA*). Its bound is the larger of two sums of pattern tables, from two ways to group the tiles.
class OptimalSolver {
public:
    struct Result {
        /// A shortest solution, if there is one below the limit and the budget sufficed.
        std::optional<Clicks> clicks;
        /// No solution is shorter than this.
        int lower_bound = 0;
    };

    [[nodiscard]] static bool handles(const Board& goal) {
        return goal.area() <= max_pattern_area && goal.count(0) == 1;
    }

    /// Builds the tables. Nothing if the budget runs out first.
    [[nodiscard]] static std::optional<OptimalSolver> prepare(const Board& goal, Meter& meter);

    [[nodiscard]] const Board& goal() const { return goal_; }

    /// Looks only for solutions with fewer moves than `shorter_than`.
    [[nodiscard]] Result solve(const Board& board, int shorter_than, Meter& meter) const;

private:
    class Search;

    /// Where a tile's cell goes in the index of its group's table. The indices of all the groups
    /// share one word.
    struct Slot {
        std::uint8_t group = 0;
        std::uint8_t group_shift = 0;
        std::uint8_t tile_shift = 0;
    };
    struct Grouping {
        std::vector<PatternTable> tables;
        /// By tile.
        std::array<Slot, max_pattern_area> slots{};
    };

    Board goal_;
    std::array<Grouping, 2> groupings_;
};

} // namespace tessera::games::slide
