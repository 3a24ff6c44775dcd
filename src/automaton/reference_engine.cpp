#include "automaton/reference_engine.hpp"

#include "automaton/family.hpp"
#include "automaton/marking.hpp"
#include "automaton/phases.hpp"
#include "support/error.hpp"

#include <utility>

namespace tessera {
namespace {

/// A byte for each cell of a rectangle. Everything outside it reads as dead.
class ByteGrid {
public:
    ByteGrid() = default;
    explicit ByteGrid(const Rect& area) : area_{area} {
        constexpr Coordinate max_cells = Coordinate{1} << 30U;
        if (area.width > max_grid_side || area.height > max_grid_side || area.area() > max_cells) {
            throw InputError{"{}x{} cells are past the reference engine's size limit of {} cells, "
                             "at most {} a side; choose another engine",
                             area.width, area.height, max_cells, max_grid_side};
        }
        states_.resize(static_cast<std::size_t>(area.area()));
    }

    [[nodiscard]] const Rect& area() const { return area_; }
    [[nodiscard]] State at(Point cell) const {
        return area_.contains(cell) ? states_[index(cell)] : 0;
    }
    void set(Point cell, State state) { states_[index(cell)] = state; }

private:
    [[nodiscard]] std::size_t index(Point cell) const {
        return static_cast<std::size_t>((cell.y - area_.y) * area_.width + (cell.x - area_.x));
    }

    Rect area_;
    std::vector<State> states_;
};

/// What a rule sees: the cells, with the grid's edges joined.
struct Surroundings {
    const ByteGrid& cells;
    const Grid& grid;

    [[nodiscard]] State at(Point cell) const {
        if (cells.area().contains(cell)) {
            return cells.at(cell);
        }
        const std::optional<Point> real = grid.resolve(cell);
        return real ? cells.at(*real) : 0;
    }
    [[nodiscard]] NineCells around(Point cell) const {
        NineCells states{};
        auto* next = states.data();
        for_each_point({cell.x - 1, cell.y - 1, 3, 3}, [&](Point near) { *next++ = at(near); });
        return states;
    }
};

/// Gives the next state of a cell.
using CellRule = std::function<State(Point)>;

CellRule cell_rule(const Rule& rule, const BlockRule& near, const Surroundings& world) {
    return [&](Point cell) {
        const NineCells states = world.around(cell);
        Block block = 0;
        for (const State state : states) {
            block = 2 * block + (state == 1 ? 1 : 0);
        }
        return rule.next_state(states[centre_cell], near.lives[block]);
    };
}

CellRule cell_rule(const Rule& /*rule*/, const MarkedRule& marked, const Surroundings& world) {
    return [marked, &world](Point cell) {
        return next_marked_state(marked.marking, marked.plain, world.around(cell));
    };
}

CellRule cell_rule(const Rule& /*rule*/, const RuleTable& table, const Surroundings& world) {
    return [&](Point cell) { return table.next(world.around(cell)); };
}

CellRule cell_rule(const Rule& /*rule*/, const MargolusRule& blocks, const Surroundings& world) {
    return [&](Point cell) {
        const Point corner = blocks.corner_of(cell);
        unsigned block = 0;
        for_each_point({0, 0, 2, 2}, [&](Point at) {
            block += world.at(corner + at) * MargolusRule::bit_at(at);
        });
        const bool lives = (blocks.becomes.at(block) & MargolusRule::bit_at(cell - corner)) != 0;
        return static_cast<State>(lives);
    };
}

CellRule cell_rule(const Rule& rule, const RangeRule& wide, const Surroundings& world) {
    std::vector<std::pair<Point, int>> neighbours;
    for (int dy = -wide.range; dy <= wide.range; ++dy) {
        for (int dx = -wide.range; dx <= wide.range; ++dx) {
            if (const int weight = wide.weight(dx, dy); weight != 0) {
                neighbours.push_back({{dx, dy}, weight});
            }
        }
    }
    return [&, neighbours](Point cell) {
        const Coordinate down = wide.triangular() && (cell.x + cell.y) % 2 != 0 ? -1 : 1;
        int count = 0;
        for (const auto& [offset, weight] : neighbours) {
            count += weight * wide.weight_of(world.at(cell + Point{offset.x, down * offset.y}));
        }
        return rule.next_state(world.at(cell), wide.lives(world.at(cell) == 1, count));
    };
}

/// One generation. `area` holds every cell that can be non-zero afterwards.
ByteGrid next_generation(const ByteGrid& cells, const Rule& rule, const Grid& grid,
                         const Rect& area) {
    ByteGrid next{area};
    const Surroundings world{cells, grid};
    const CellRule next_state =
        visit_family(rule, [&](const auto& family) { return cell_rule(rule, family, world); });
    for_each_point(area, [&](Point cell) { next.set(cell, next_state(cell)); });
    return next;
}

class ReferenceEngine final : public Engine {
public:
    std::string_view name() const override { return "reference"; }
    bool supports(const Rule& /*rule*/) const override { return true; }
    const Rule& rule() const override { return rule_; }
    const Grid& grid() const override { return grid_; }
    Generation generation() const override { return generation_; }

    void load(const Pattern& pattern) override {
        require_fit(pattern.cells.bounds(), pattern.grid);
        require_states(pattern.cells, pattern.rule);
        cells_ = ByteGrid{pattern.cells.bounds()};
        rule_ = pattern.rule;
        grid_ = pattern.grid;
        generation_ = pattern.generation;
        write(pattern.cells);
    }

    void set_rule(const Rule& rule) override {
        rule_ = rule;
        for_each_point(cells_.area(), [&](Point cell) {
            if (cells_.at(cell) >= rule.states) {
                cells_.set(cell, 0);
            }
        });
    }

    void reserve(const Rect& region) override {
        require_fit(region, grid_);
        if (!cells_.area().contains(region)) {
            ByteGrid larger{cells_.area().united(region)};
            for_each_point(cells_.area(), [&](Point cell) { larger.set(cell, cells_.at(cell)); });
            cells_ = std::move(larger);
        }
    }

    void write(const Cells& cells) override {
        require_states(cells, rule_);
        reserve(cells.bounds());
        cells.for_each_cell([&](Point cell, State state) { cells_.set(cell, state); });
    }

    void erase(const Cells& cells) override {
        cells.cropped(cells_.area()).for_each_cell([&](Point cell, State /*state*/) {
            cells_.set(cell, 0);
        });
    }

    Cells read(const Rect& region) override {
        Cells found;
        for_each_occupied(region, [&](Point cell) { found.set(cell, cells_.at(cell)); });
        return found;
    }

    void prepare(Generation /*count*/) override {}

    void step(Generation count, const Interrupt& interrupt) override {
        require_countable(generation_, count);
        const Phases phases{rule_};
        for (; count > 0; count = interrupt && interrupt() ? 0 : count - 1) {
            try {
                cells_ = next_generation(cells_, phases.at(generation_), grid_, reach());
            } catch (const InputError& error) {
                throw Failure{"at generation {}: {}", generation_, error.what()};
            }
            ++generation_;
        }
    }

    Statistics statistics() override { return statistics_in(everywhere); }

    std::vector<std::uint8_t> overview(const Viewport& viewport) override {
        std::vector<std::uint8_t> values;
        for_each_point(viewport.squares, [&](Point square) {
            const Rect covered = Viewport{{square.x, square.y, 1, 1}, viewport.level}.cells();
            values.push_back(viewport.level == 0 || viewport.of_states
                                 ? lowest_state_in(covered)
                                 : viewport.density(statistics_in(covered).population));
        });
        return values;
    }

private:
    template <class Visit>
    void for_each_occupied(const Rect& region, Visit visit) const {
        for_each_point(region.intersected(cells_.area()), [&](Point cell) {
            if (cells_.at(cell) != 0) {
                visit(cell);
            }
        });
    }

    State lowest_state_in(const Rect& region) const {
        int lowest = max_states;
        for_each_occupied(region,
                          [&](Point cell) { lowest = std::min<int>(lowest, cells_.at(cell)); });
        return static_cast<State>(lowest % max_states);
    }

    Statistics statistics_in(const Rect& region) const {
        Statistics found;
        for_each_occupied(region, [&](Point cell) {
            ++found.population;
            found.bounds = found.bounds.united({cell.x, cell.y, 1, 1});
        });
        return found;
    }

    /// Where life can be one generation from now.
    Rect reach() const {
        const Rect bounds = statistics_in(everywhere).bounds;
        if (bounds.empty()) {
            return {};
        }
        const Rect nearby = bounds.expanded(rule_.range());
        if (!everywhere.contains(nearby)) {
            throw InputError{"the pattern has reached the coordinate limit of {}", max_coordinate};
        }
        const Rect whole = grid_.area();
        if (grid_.topology == Topology::plane) {
            return nearby.intersected(whole);
        }
        const Rect& across = grid_.width > 0 ? whole : nearby;
        const Rect& down = grid_.height > 0 ? whole : nearby;
        return {across.x, down.y, across.width, down.height};
    }

    ByteGrid cells_;
    Rule rule_;
    Grid grid_;
    Generation generation_ = 0;
};

} // namespace

std::unique_ptr<Engine> make_reference_engine() {
    return std::make_unique<ReferenceEngine>();
}

} // namespace tessera
