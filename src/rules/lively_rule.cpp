#include "rules/lively_rule.hpp"

#include "automaton/family.hpp"
#include "automaton/intervals.hpp"
#include "automaton/marking.hpp"
#include "automaton/reference_engine.hpp"
#include "automaton/soup.hpp"
#include "rules/formulas/partitioned.hpp"
#include "rules/formulas/wolfram.hpp"
#include "rules/isotropic.hpp"

#include <utility>

namespace tessera {
namespace {

/// Bugs live in a narrow band of proportions, so these stay close to those of Bosco's rule.
RangeRule wide_candidate(const RangeRule& kind, Random& random) {
    const auto percent = [&](int low, int high) {
        return std::max((kind.neighbour_count() * random.between(low, high) + 50) / 100, 1);
    };
    RangeRule rule = kind;
    rule.birth = {{percent(24, 29), percent(35, 42)}};
    rule.survival = {{percent(20, 29), percent(44, 56)}};
    rule.state_weights.clear();
    return rule;
}

BlockRule near_candidate(const BlockRule& kind, Random& random) {
    // Births from one neighbour race off at the speed of light, as do those from two of eight.
    const bool moore = kind.neighbourhood == Neighbourhood::moore;
    const unsigned first_birth = moore && !random.one_in(3) ? 3 : 2;
    const bool slow = kind.neighbourhood != Neighbourhood::von_neumann || random.one_in(2);
    const Counts birth = (random.next() | 1U) << (slow ? first_birth : 1);
    BlockRule rule = BlockRule::from_totals({birth, random.next()}, kind.neighbourhood);
    if (!kind.totals()) {
        for (const NeighbourShape& shape : shapes_of(kind.neighbourhood)) {
            if (shape.count >= 2 && random.one_in(3)) {
                shape.set_in(rule, random.one_in(2), random.one_in(2));
            }
        }
    }
    return rule;
}

/// Whether some cells of a small soup are still being born after a while, but not a great many.
bool stays_lively(const Rule& rule) {
    const Grid grid = Grid::torus(32, 32);
    const auto engine = make_reference_engine();
    engine->load({soup_cells({.density = 0.35}, grid.area()), rule, grid});
    engine->step(30);
    const Cells before = engine->read(everywhere);
    // Two generations, so that what only blinks does not count.
    engine->step(2);
    Cells born = engine->read(everywhere);
    born.erase(before);
    const std::int64_t percent = 100 * born.population() / grid.area().area();
    return percent >= 2 && percent <= 14;
}

Rule lively_near_rule(const BlockRule& kind, int states, Random& random) {
    constexpr int most_trials = 25;
    for (int trial = 0;; ++trial) {
        const BlockRule near = near_candidate(kind, random);
        if (near != kind && (trial >= most_trials || stays_lively({near, states}))) {
            return {near, states};
        }
    }
}

/// Blocks change places with others of as many cells, so nothing dies out or fills the plane. All
/// that turn into one another do alike, so no direction is preferred.
MargolusRule margolus_candidate(Random& random) {
    // Each list is one block, turned clockwise.
    const std::vector<std::vector<std::uint8_t>> kinds{{0},    {1, 2, 8, 4},    {3, 10, 12, 5},
                                                       {6, 9}, {7, 11, 14, 13}, {15}};
    MargolusRule rule;
    for (const std::vector<std::uint8_t>& blocks : kinds) {
        const auto turns = static_cast<std::size_t>(random.between(blocks.front() == 1 ? 1 : 0, 3));
        for (std::size_t at = 0; at < blocks.size(); ++at) {
            rule.becomes.at(blocks[at]) = blocks[(at + turns) % blocks.size()];
        }
    }
    return rule;
}

Rule lively_margolus_rule(const MargolusRule& kind, Random& random) {
    MargolusRule rule = kind;
    while (rule == kind) {
        rule = margolus_candidate(random);
    }
    return {.margolus = rule};
}

Rule lively_triangular_rule(const RangeRule& kind, int states, Random& random) {
    constexpr int most_trials = 25;
    const int most = kind.neighbour_count();
    for (int trial = 0;; ++trial) {
        RangeRule rule = kind;
        const int first = random.between(most / 4 + 1, most / 3 + 1);
        rule.birth = intervals_where(
            most, [&](int count) { return count == first || (count > first && random.one_in(3)); });
        rule.survival = intervals_where(most, [&](int /*count*/) { return random.one_in(3); });
        if (rule != kind && (trial >= most_trials || stays_lively({rule, states}))) {
            return {rule, states};
        }
    }
}

/// Every set of arrivals is turned, and sets that turn into one another are turned alike. So the
/// rule keeps its particles, prefers no direction and can run backwards.
Rule lively_partitioned_rule(Random& random) {
    PartitionTable table{};
    for (State first = 1; first <= all_particles; ++first) {
        State leaving = first;
        for (int turns = random.between(0, 3); turns > 0; --turns) {
            leaving = turned_particles(leaving);
        }
        for (State arrivals = first; table[arrivals] == 0; arrivals = turned_particles(arrivals)) {
            table[arrivals] = std::exchange(leaving, turned_particles(leaving));
        }
    }
    return partitioned_rule(table);
}

} // namespace

Rule lively_rule_like(const Rule& kind, Random& random) {
    if (wolfram_number(kind)) {
        // With one of these two bits, a lone cell spreads.
        return wolfram_rule(2 * random.between(0, 127) | (random.one_in(2) ? 2 : 16));
    }
    if (partition_table(kind)) {
        return lively_partitioned_rule(random);
    }
    return visit_family(
        kind, [&](const BlockRule& near) { return lively_near_rule(near, kind.states, random); },
        [&](const RangeRule& wide) {
            return wide.shape > RangeShape::triangular
                       ? lively_triangular_rule(wide, kind.states, random)
                       : Rule{wide_candidate(wide, random), kind.states};
        },
        [&](const MargolusRule& blocks) { return lively_margolus_rule(blocks, random); },
        [&](const MarkedRule& marked) {
            return with_marking(lively_near_rule(marked.plain, 2, random), marked.marking);
        },
        [&](const RuleTable& /*table*/) { return lively_near_rule(BlockRule::life(), 2, random); });
}

} // namespace tessera
