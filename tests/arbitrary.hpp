#pragma once

// Seeded values for tests of text. Beyond what random_world.hpp gives the engines, they have all
// that makes a rule or a row of cells be spelt differently.

#include "engines/verify/random_world.hpp"
#include "rules/isotropic.hpp"

namespace tessera {

inline void vary(BlockRule& rule, Random& random) {
    for (const NeighbourShape& shape : shapes_of(rule.neighbourhood)) {
        shape.set_in(rule, random.one_in(2), random.one_in(2));
    }
}

inline void vary(RangeRule& rule, Random& random) {
    for (std::vector<Interval>* intervals : {&rule.birth, &rule.survival}) {
        intervals->resize(std::min<std::size_t>(intervals->size(), random.below(3)));
        if (!intervals->empty() && random.one_in(3)) {
            intervals->front().low = 0;
        }
    }
}

inline Rule any_rule(Random& random) {
    const int range = random.between(1, random.one_in(8) ? max_range : 10);
    Rule rule = arbitrary_rule(random.pick(rule_families), random, range);
    if (random.one_in(2)) {
        std::visit([&](auto& transition) { vary(transition, random); }, rule.transition);
    }
    const bool ages = !rule.births_from_nothing() && random.one_in(2);
    rule.states = ages ? random.pick(std::array{3, 4, 25, 26, 49, max_states}) : 2;
    return rule;
}

inline Grid any_grid(Random& random) {
    const Coordinate width = random.between(1, 150);
    const Coordinate height = random.between(1, 150);
    const Grid grid = random.pick(grids_of_size(width, height, random));
    // Without a shift, no pair of a torus's edges is special.
    const bool plain_torus = grid.topology == Topology::torus && grid.shift == 0;
    return plain_torus ? Grid::torus(grid.width, grid.height) : grid;
}

/// Up to `most_runs` runs inside `area`, in states below `states`.
inline Cells any_runs(Random& random, const Rect& area, int states, int most_runs) {
    Cells cells;
    for (int runs = random.between(0, most_runs); runs > 0; --runs) {
        const Point start = area.origin() + Point{random.between(0, int(area.width) - 1),
                                                  random.between(0, int(area.height) - 1)};
        const Coordinate length = random.between(1, random.one_in(6) ? 130 : 3);
        cells.set({start, std::min(length, area.right() - start.x),
                   static_cast<State>(random.between(1, states - 1))});
    }
    return cells;
}

} // namespace tessera
