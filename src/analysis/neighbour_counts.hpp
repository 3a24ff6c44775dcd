#pragma once

#include "automaton/engine.hpp"

#include <vector>

namespace tessera {

struct NeighbourCount {
    Point cell;
    int count = 0;
    bool alive = false;
};

/// Whether the rule goes by live neighbours, and has few enough of them to count for a whole view.
[[nodiscard]] bool counts_neighbours(const Rule& rule);

/// The cells of `region` that are alive or have live neighbours, as the rule counts those, across
/// joined edges too. Empty unless counts_neighbours.
[[nodiscard]] std::vector<NeighbourCount> neighbour_counts(Engine& engine, const Rect& region);

} // namespace tessera
