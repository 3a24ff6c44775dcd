#include "games/slide/optimal_solver.hpp"

#include <numeric>

namespace tessera::games::slide {
namespace {

/// Tables for five tiles take 1 MB each, so they are built in moments and stay in the cache.
constexpr std::size_t group_size = 5;
constexpr unsigned group_bits = 4 * group_size;
constexpr std::uint64_t group_mask = (1U << group_bits) - 1;

/// The goal's cells without the gap, in an order in which each five form a compact group, since
/// tiles that get in each other's way should share a table.
std::vector<Cell> grouped_cells(const Board& goal, bool transposed) {
    const BoardShape shape = goal.shape();
    std::vector<Cell> cells(goal.tiles().size());
    std::iota(cells.begin(), cells.end(), 0);
    if (shape == BoardShape{4, 4}) {
        cells = {0, 1, 2, 3, 6, 4, 5, 8, 9, 12, 7, 10, 11, 13, 14, 15};
    }
    if (transposed) {
        for (Cell& cell : cells) {
            cell = shape.cell(cell / shape.height, cell % shape.height);
        }
    }
    std::erase(cells, goal.find(0));
    return cells;
}

} // namespace

/// Depth-first searches of one board, each to a bound on the length.
class OptimalSolver::Search {
public:
    Search(const OptimalSolver& solver, const Board& board, Meter& meter)
        : groupings_{solver.groupings_}, board_{board}, meter_{meter} {
        const ClickTable table{board.shape()};
        const auto area = static_cast<std::uint8_t>(board.area());
        for (std::uint8_t gap = 0; gap < area; ++gap) {
            table.for_each_click({gap, no_gap}, [&](std::uint8_t from, std::size_t) {
                for (std::size_t previous = 0; previous <= max_pattern_area; ++previous) {
                    if (Exits& exits = exits_[gap][previous]; from != previous) {
                        exits.cells[exits.count++] = from;
                    }
                }
            });
        }
        start_ = {measure(groupings_[0]), measure(groupings_[1])};
    }

    [[nodiscard]] int estimate() const { return std::max(start_[0].moves, start_[1].moves); }
    [[nodiscard]] bool abandoned() const { return abandoned_; }

    std::optional<Clicks> within(int length) {
        const bool ended = descend(start_[0], start_[1], board_.find(0), max_pattern_area, length);
        if (!ended || abandoned_) {
            return std::nullopt;
        }
        return Clicks{path_.rbegin(), path_.rend()};
    }

private:
    static constexpr std::uint64_t nodes_between_checks = 16384;

    /// A position as one grouping sees it.
    struct Estimate {
        std::uint64_t indices = 0;
        int moves = 0;
    };
    /// The cells that the gap can go on to.
    struct Exits {
        std::array<std::uint8_t, directions.size()> cells{};
        std::uint8_t count = 0;
    };

    [[nodiscard]] Estimate measure(const Grouping& grouping) const {
        Estimate result;
        for (Cell cell = 0; cell < board_.area(); ++cell) {
            if (board_[cell] != 0) {
                result.indices |= static_cast<std::uint64_t>(cell)
                                  << grouping.slots[board_[cell]].tile_shift;
            }
        }
        for (std::size_t group = 0; group < grouping.tables.size(); ++group) {
            result.moves +=
                grouping.tables[group][result.indices >> (group * group_bits) & group_mask];
        }
        return result;
    }

    /// `change` is the tile's old cell xor its new one.
    static Estimate updated(const Grouping& grouping, Estimate before, Tile tile, Cell change) {
        const Slot slot = grouping.slots[tile];
        const PatternTable& table = grouping.tables[slot.group];
        const auto indices = before.indices ^ static_cast<std::uint64_t>(change) << slot.tile_shift;
        return {indices, before.moves + table[indices >> slot.group_shift & group_mask] -
                             table[before.indices >> slot.group_shift & group_mask]};
    }

    /// True ends the search: at the goal, which leaves the moves in `path_`, or out of budget.
    bool descend(Estimate first, Estimate second, Cell gap, Cell previous, int moves_left) {
        if (first.moves == 0) {
            return true;
        }
        if (++nodes_ % nodes_between_checks == 0) {
            meter_.add(nodes_between_checks);
            abandoned_ = meter_.exhausted();
            if (abandoned_) {
                return true;
            }
        }
        const Exits& exits = exits_[gap][previous];
        for (std::size_t i = 0; i < exits.count; ++i) {
            const Cell from = exits.cells[i];
            const Tile tile = board_[from];
            const Estimate next_first = updated(groupings_[0], first, tile, from ^ gap);
            const Estimate next_second = updated(groupings_[1], second, tile, from ^ gap);
            if (std::max(next_first.moves, next_second.moves) >= moves_left) {
                continue;
            }
            board_[gap] = tile;
            if (descend(next_first, next_second, from, gap, moves_left - 1)) {
                path_.push_back({from, gap});
                return true;
            }
            board_[from] = tile;
        }
        board_[gap] = 0;
        return false;
    }

    const std::array<Grouping, 2>& groupings_;
    Board board_;
    Meter& meter_;
    /// By the gap's cell and the cell that it came from, which is max_pattern_area at the start.
    std::array<std::array<Exits, max_pattern_area + 1>, max_pattern_area> exits_{};
    std::array<Estimate, 2> start_;
    Clicks path_;
    std::uint64_t nodes_ = 0;
    bool abandoned_ = false;
};

std::optional<OptimalSolver> OptimalSolver::prepare(const Board& goal, Meter& meter) {
    OptimalSolver solver;
    solver.goal_ = goal;
    for (const bool transposed : {false, true}) {
        Grouping& grouping = solver.groupings_[transposed ? 1 : 0];
        const std::vector<Cell> cells = grouped_cells(goal, transposed);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            grouping.slots[goal[cells[i]]] = {
                static_cast<std::uint8_t>(i / group_size),
                static_cast<std::uint8_t>(i / group_size * group_bits),
                static_cast<std::uint8_t>(4 * i)};
        }
        for (std::size_t first = 0; first < cells.size(); first += group_size) {
            const auto group =
                std::span{cells}.subspan(first, std::min(group_size, cells.size() - first));
            auto table = build_pattern_table(goal, group, meter);
            if (!table) {
                return std::nullopt;
            }
            grouping.tables.push_back(*std::move(table));
        }
    }
    return solver;
}

OptimalSolver::Result OptimalSolver::solve(const Board& board, int shorter_than,
                                           Meter& meter) const {
    Search search{*this, board, meter};
    // All solutions of a board have the estimate's parity, so odd steps can be skipped.
    Result result{.lower_bound = search.estimate()};
    for (; result.lower_bound < shorter_than; result.lower_bound += 2) {
        result.clicks = search.within(result.lower_bound);
        if (result.clicks || search.abandoned()) {
            break;
        }
    }
    return result;
}

} // namespace tessera::games::slide
