#include "games/slide/staged_solver.hpp"

#include <bit>
#include <bitset>
#include <functional>
#include <queue>
#include <ranges>
#include <stdexcept>
#include <unordered_set>
#include <utility>

namespace tessera::games::slide {
namespace {

/// The last cells are solved together. Fewer would leave two gaps no room to mend the parity.
constexpr int final_area = 6;

using Cells = std::vector<Cell>;
using Frozen = std::bitset<max_cells>;

/// Where the gaps and the few tiles of one stage are. The other tiles are all alike to it.
struct Sketch {
    Gaps gaps{};
    std::array<std::uint8_t, final_area> tiles{};
};

/// A best-first search that takes some tiles to their cells, or with no tiles the gaps to theirs.
class Errand {
public:
    Errand(BoardShape shape, const Frozen& frozen, const Sketch& target, std::size_t tile_count)
        : shape_{shape}, table_{shape}, frozen_{frozen}, target_{target}, tile_count_{tile_count} {}

    Clicks run(const Sketch& start) {
        discover({.sketch = start});
        while (!open_.empty()) {
            const std::size_t index = open_.top().second;
            open_.pop();
            if (estimate(visits_[index].sketch) == 0) {
                return path_to(index);
            }
            expand(index);
        }
        throw std::logic_error("a stage of a solvable puzzle has no solution");
    }

private:
    struct Visit {
        Sketch sketch;
        std::size_t parent = 0;
        Move move;
        int effort = 0;
    };
    using Entry = std::pair<int, std::size_t>;

    /// Zero only on arrival. A tile needs about five moves a cell, as the gap must go round it.
    int estimate(const Sketch& sketch) const {
        if (tile_count_ == 0) {
            return shape_.distance(sketch.gaps[0], target_.gaps[0]) +
                   shape_.distance(sketch.gaps[1], target_.gaps[1]);
        }
        int total = 0;
        int fetch = 0;
        for (std::size_t i = 0; i < tile_count_; ++i) {
            const Cell cell = sketch.tiles[i];
            const int away = shape_.distance(cell, target_.tiles[i]);
            total += 5 * away;
            if (away > 0) {
                const Cell second = sketch.gaps[sketch.gaps[1] == no_gap ? 0 : 1];
                fetch =
                    std::min(shape_.distance(cell, sketch.gaps[0]), shape_.distance(cell, second));
            }
        }
        return total + fetch;
    }

    /// Moving the gap that is further from the work seldom helps, and would swamp the search.
    int effort_of(const Sketch& sketch, std::size_t which) const {
        if (tile_count_ == 0) {
            return 1;
        }
        const Cell work = sketch.tiles[tile_count_ - 1];
        const Cell other = sketch.gaps[1 - which];
        const bool further = other != no_gap && shape_.distance(other, work) <
                                                    shape_.distance(sketch.gaps[which], work);
        return further ? 20 : 1;
    }

    void discover(const Visit& visit) {
        if (seen_.insert(std::bit_cast<std::uint64_t>(visit.sketch)).second) {
            open_.emplace(visit.effort + 2 * estimate(visit.sketch), visits_.size());
            visits_.push_back(visit);
        }
    }

    void expand(std::size_t index) {
        const Visit parent = visits_[index];
        table_.for_each_click(parent.sketch.gaps, [&](std::uint8_t from, std::size_t which) {
            if (frozen_[from]) {
                return;
            }
            Sketch next = parent.sketch;
            const std::uint8_t to = std::exchange(next.gaps[which], from);
            std::ranges::sort(next.gaps);
            std::replace(next.tiles.begin(), next.tiles.begin() + tile_count_, from, to);
            discover({next, index, {from, to}, parent.effort + effort_of(parent.sketch, which)});
        });
    }

    Clicks path_to(std::size_t index) const {
        Clicks path;
        for (; index != 0; index = visits_[index].parent) {
            path.push_back(visits_[index].move);
        }
        std::ranges::reverse(path);
        return path;
    }

    BoardShape shape_;
    ClickTable table_;
    Frozen frozen_;
    Sketch target_;
    std::size_t tile_count_;
    std::vector<Visit> visits_;
    std::unordered_set<std::uint64_t> seen_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

/// The groups of cells to fill, in turn, closing in on the bottom right corner.
std::vector<Cells> plan_stages(BoardShape shape) {
    std::vector<Cells> stages;
    BoardShape left = shape;
    const auto cell_at = [&](int x, int y) {
        return shape.cell(shape.width - left.width + x, shape.height - left.height + y);
    };
    while (left.area() > final_area) {
        const bool row = left.height >= left.width;
        const int length = row ? left.width : left.height;
        for (int i = 0; i < length; ++i) {
            // A line's last cell is a dead end, so its last two tiles must go in together.
            if (i < length - 1) {
                stages.emplace_back();
            }
            stages.back().push_back(row ? cell_at(i, 0) : cell_at(0, i));
        }
        --(row ? left.height : left.width);
    }
    stages.emplace_back();
    for (Cell cell = 0; cell < left.area(); ++cell) {
        stages.back().push_back(cell_at(left.column(cell), left.row(cell)));
    }
    return stages;
}

/// Clicks that take the gaps from the last cells of the board to their places in the goal.
Clicks walk_from_corner(const Board& goal) {
    Board cornered{goal.shape()};
    std::fill_n(cornered.tiles().begin(), goal.area() - goal.count(0), 1);
    return Errand{goal.shape(), {}, {.gaps = find_gaps(goal)}, 0}.run({find_gaps(cornered)});
}

} // namespace

Clicks solve_in_stages(const Board& board, const Board& goal) {
    // The stages need a goal whose gaps are in the corner, so aim for the position from which a
    // known walk leads to the real goal.
    const Clicks walk = walk_from_corner(goal);
    Board aim = goal;
    for (const Move move : walk | std::views::reverse) {
        aim = moved(aim, {move.to, move.from});
    }

    Clicks clicks;
    Board now = board;
    const auto follow = [&](const Clicks& path) {
        for (auto move = path.begin(); move != path.end() && now != goal; ++move) {
            now = moved(now, *move);
            clicks.push_back(*move);
        }
    };
    Frozen frozen;
    for (const Cells& stage : plan_stages(board.shape())) {
        Sketch start{find_gaps(now)};
        Sketch target;
        std::size_t count = 0;
        for (const Cell cell : stage) {
            if (aim[cell] != 0) {
                start.tiles[count] = static_cast<std::uint8_t>(now.find(aim[cell]));
                target.tiles[count++] = static_cast<std::uint8_t>(cell);
            }
        }
        follow(Errand{board.shape(), frozen, target, count}.run(start));
        if (now == goal) {
            return clicks;
        }
        for (const Cell cell : stage) {
            frozen[cell] = true;
        }
    }
    follow(walk);
    return clicks;
}

} // namespace tessera::games::slide
