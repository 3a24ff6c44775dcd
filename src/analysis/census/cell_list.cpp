#include "analysis/census/cell_list.hpp"

#include "analysis/census/disjoint_sets.hpp"

#include <array>
#include <iterator>

namespace tessera {

CellList list_of(const Cells& cells) {
    CellList list;
    cells.for_each_cell([&](Point cell, State /*state*/) { list.push_back(cell); });
    return list;
}

Cells cells_of(const CellList& list) {
    Cells cells;
    for (const Point cell : list) {
        cells.set(cell, 1);
    }
    return cells;
}

Rect bounds_of(const CellList& list) {
    if (list.empty()) {
        return {};
    }
    Coordinate left = list.front().x;
    Coordinate right = left;
    for (const Point cell : list) {
        left = std::min(left, cell.x);
        right = std::max(right, cell.x);
    }
    return Rect::from_edges(left, list.front().y, right + 1, list.back().y + 1);
}

CellList translated(CellList list, Point offset) {
    for (Point& cell : list) {
        cell = cell + offset;
    }
    return list;
}

Point move_to_origin(CellList& list) {
    const Point corner = bounds_of(list).origin();
    list = translated(std::move(list), -corner);
    return corner;
}

CellList united(const CellList& first, const CellList& second) {
    CellList both;
    both.reserve(first.size() + second.size());
    std::ranges::set_union(first, second, std::back_inserter(both));
    return both;
}

std::vector<CellList> clusters_of(const CellList& cells, const CellList& links) {
    DisjointSets sets{links.size()};
    // For the link's own row and those above it, the first link that is not too far left.
    std::array<std::size_t, interaction_range + 1> starts{};
    for (std::size_t link = 0; link < links.size(); ++link) {
        for (Coordinate y = links[link].y; std::size_t& start : starts) {
            while (links[start] < Point{links[link].x - interaction_range, y}) {
                ++start;
            }
            const Point last{links[link].x + interaction_range, y--};
            for (std::size_t near = start; near < link && links[near] <= last; ++near) {
                sets.join(near, link);
            }
        }
    }

    const auto [count, set_of] = sets.numbered();
    std::vector<CellList> clusters(count);
    for (std::size_t link = 0; const Point cell : cells) {
        while (links[link] != cell) {
            ++link;
        }
        CellList& cluster = clusters[set_of[link]];
        // Most objects are this small, and growing to it would take four allocations.
        cluster.reserve(8);
        cluster.push_back(cell);
    }
    std::erase_if(clusters, [](const CellList& cluster) { return cluster.empty(); });
    return clusters;
}

} // namespace tessera
