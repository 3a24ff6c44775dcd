#include "engines/verify/random_world.hpp"

#include "automaton/soup.hpp"

namespace tessera {
namespace {

Neighbourhood arbitrary_neighbourhood(Random& random) {
    return random.pick(std::array{Neighbourhood::moore, Neighbourhood::moore, Neighbourhood::moore,
                                  Neighbourhood::hexagonal, Neighbourhood::von_neumann});
}

BlockRule arbitrary_totals(Random& random, bool births_from_nothing) {
    Totals totals{.birth = random.next(), .survival = random.next()};
    totals.birth[0] = births_from_nothing;
    return BlockRule::from_totals(totals, arbitrary_neighbourhood(random));
}

BlockRule arbitrary_map(Random& random) {
    BlockRule rule{.neighbourhood = arbitrary_neighbourhood(random)};
    const Block seen = neighbour_bits(rule.neighbourhood) | centre_bit;
    for (Block block = 1; block < block_count; ++block) {
        rule.lives[block] = (block & seen) == block ? random.one_in(2) : rule.lives[block & seen];
    }
    return rule;
}

/// Short intervals throughout the counts, so that no soup simply dies out.
std::vector<Interval> arbitrary_intervals(Random& random, int most) {
    std::vector<Interval> intervals;
    const auto gap = [&] { return random.between(1, 1 + most / 5); };
    for (int low = gap(); low <= most; low = intervals.back().high + 1 + gap()) {
        intervals.push_back({low, std::min(low + gap() - 1, most)});
    }
    return intervals;
}

RangeRule arbitrary_range_rule(Random& random, int range) {
    RangeRule rule{.range = range,
                   .shape = random.pick(std::array{RangeShape::moore, RangeShape::von_neumann,
                                                   RangeShape::circular})};
    rule.birth = arbitrary_intervals(random, rule.neighbour_count());
    rule.survival = arbitrary_intervals(random, rule.neighbour_count());
    return rule;
}

} // namespace

Rule arbitrary_rule(RuleFamily family, Random& random, int range) {
    switch (family) {
    case RuleFamily::life_like:
        return {arbitrary_totals(random, false)};
    case RuleFamily::life_like_with_b0:
        return {arbitrary_totals(random, true)};
    case RuleFamily::map:
        return {arbitrary_map(random)};
    case RuleFamily::generations:
        return {arbitrary_totals(random, false),
                random.between(3, random.one_in(4) ? max_states : 9)};
    case RuleFamily::range:
        break;
    }
    return {arbitrary_range_rule(random, range), random.one_in(3) ? random.between(3, 6) : 2};
}

std::vector<Grid> grids_of_size(Coordinate width, Coordinate height, Random& random) {
    const EdgePair edges = random.one_in(2) ? EdgePair::top_bottom : EdgePair::left_right;
    const Coordinate length = edges == EdgePair::top_bottom ? width : height;
    const auto shift = static_cast<Coordinate>(random.below(static_cast<std::uint64_t>(length)));
    return {Grid{},
            Grid::plane(width, height),
            Grid::torus(width, height),
            {Topology::torus, width, height, edges, shift},
            {Topology::klein_bottle, width, height, edges},
            {Topology::klein_bottle, width, height, edges, length % 2 == 0 ? 1 : 0},
            {Topology::cross_surface, width, height},
            {Topology::sphere, width, width},
            random.one_in(2) ? Grid::torus(width, 0) : Grid::torus(0, height),
            random.one_in(2) ? Grid::plane(width, 0) : Grid::plane(0, height)};
}

Cells arbitrary_cells(const Rule& rule, const Rect& region, Random& random) {
    Cells cells = soup_cells({0.45, random.next()}, region);
    if (rule.states > 2) {
        soup_cells({0.2, random.next()}, region).for_each_cell([&](Point cell, State /*alive*/) {
            cells.set(cell, static_cast<State>(random.between(2, rule.states - 1)));
        });
    }
    return cells;
}

} // namespace tessera
