#include "analysis/profile/rule_range.hpp"

#include "analysis/apgcode.hpp"
#include "analysis/census/sparse_plane.hpp"
#include "analysis/placed_shape.hpp"
#include "automaton/family.hpp"
#include "automaton/phases.hpp"
#include "rules/isotropic.hpp"

namespace tessera {
namespace {

using BlockSet = std::bitset<block_count>;

/// Adds every 3x3 block that has a live cell in it.
void note_blocks(const CellList& cells, BlockSet& seen) {
    std::vector<std::pair<Point, Block>> shares;
    for_each_point({-1, -1, 3, 3}, [&](Point offset) {
        const Block bit = block_bit(static_cast<int>(offset.x), static_cast<int>(offset.y));
        const auto sorted = std::ssize(shares);
        for (const Point cell : cells) {
            shares.emplace_back(cell - offset, bit);
        }
        std::ranges::inplace_merge(shares, shares.begin() + sorted);
    });
    for (auto share = shares.begin(); share != shares.end();) {
        Block block = 0;
        for (const Point centre = share->first; share != shares.end() && share->first == centre;) {
            block |= share++->second;
        }
        seen.set(block);
    }
}

RuleRange range_agreeing_on(const BlockSet& seen, const BlockRule& rule) {
    const Block used = neighbour_bits(rule.neighbourhood) | centre_bit;
    BlockRule met{rule.neighbourhood};
    for (Block block = 0; block < block_count; ++block) {
        if (seen[block]) {
            met.lives.set(block & used);
        }
    }
    BlockRule min = rule;
    BlockRule max = rule;
    for (const NeighbourShape& shape : shapes_of(rule.neighbourhood)) {
        for (const bool alive : {false, true}) {
            if (!shape.lives_in(met, alive)) {
                shape.set_in(min, alive, false);
                shape.set_in(max, alive, true);
            }
        }
    }
    return {{min}, {max}};
}

} // namespace

std::optional<RuleRange> rule_range(const Pattern& pattern, Generation generations,
                                    const Interrupt& interrupt) {
    constexpr std::int64_t max_population = ApgcodeSearch::max_population;
    const Rule& rule = pattern.rule;
    if (!is_two_state_nearest(rule) || Phases{rule}.at(0) != rule || pattern.cells.empty() ||
        !is_isotropic(*family_as<BlockRule>(rule)) || pattern.cells.population() > max_population) {
        return std::nullopt;
    }
    const PlacedShape start = PlacedShape::of(pattern.cells, pattern.grid);
    SparsePlane plane{rule};
    // Empty space is there all along.
    BlockSet seen{1};
    for (plane.load(list_of(start.shape)); plane.generation() < generations; plane.step(1)) {
        const CellList cells = plane.cells();
        if (std::ssize(cells) > max_population || interrupt() ||
            (pattern.grid != Grid{} &&
             !clear_of_edges({cells_of(cells), start.position}, pattern.grid, 1))) {
            return std::nullopt;
        }
        note_blocks(cells, seen);
    }
    return range_agreeing_on(seen, *family_as<BlockRule>(rule));
}

} // namespace tessera
