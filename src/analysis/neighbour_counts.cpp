#include "analysis/neighbour_counts.hpp"

#include "analysis/through_edges.hpp"
#include "automaton/family.hpp"
#include "automaton/lattice.hpp"

namespace tessera {
namespace {

int weight_of_neighbour(const Rule& rule, Point cell, Point offset) {
    if (const auto* wide = family_as<RangeRule>(rule)) {
        const int down = wide->triangular() && points_up(cell) ? -1 : 1;
        return wide->weight(static_cast<int>(offset.x), down * static_cast<int>(offset.y));
    }
    const Block neighbours = neighbour_bits(family_as<BlockRule>(rule)->neighbourhood);
    return (neighbours & block_bit(offset)) != 0 ? 1 : 0;
}

} // namespace

bool counts_neighbours(const Rule& rule) {
    constexpr int widest = 10;
    const auto* wide = family_as<RangeRule>(rule);
    return rule.follows_transition() && rule.range() <= widest &&
           (wide == nullptr || wide->state_weights.empty());
}

std::vector<NeighbourCount> neighbour_counts(Engine& engine, const Rect& region) {
    const Rule& rule = engine.rule();
    const Rect inside = region.intersected(engine.grid().area());
    if (inside.empty() || !counts_neighbours(rule)) {
        return {};
    }
    std::vector<NeighbourCount> counts;
    for_each_point(inside, [&](Point cell) { counts.push_back({cell}); });
    const auto entry = [&](Point cell) -> NeighbourCount& {
        return counts[(cell.y - inside.y) * inside.width + cell.x - inside.x];
    };
    read_through_edges(engine, inside.expanded(rule.range()))
        .for_each_cell([&](Point live, State state) {
            if (state != 1) {
                return;
            }
            const Rect reached =
                Rect{live.x, live.y, 1, 1}.expanded(rule.range()).intersected(inside);
            for_each_point(reached, [&](Point cell) {
                entry(cell).count += weight_of_neighbour(rule, cell, live - cell);
                entry(cell).alive |= cell == live;
            });
        });
    std::erase_if(counts,
                  [](const NeighbourCount& cell) { return cell.count == 0 && !cell.alive; });
    return counts;
}

} // namespace tessera
