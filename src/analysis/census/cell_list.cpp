#include "analysis/census/cell_list.hpp"

#include "analysis/census/disjoint_sets.hpp"

#include <iterator>

namespace tessera {

CellList list_of(const Cells& cells) {
    CellList list;
    cells.for_each_cell([&](Point cell, State state) { list.push_back({cell, state}); });
    return list;
}

Cells cells_of(const CellList& list) {
    Cells cells;
    for (const auto& [cell, state] : list) {
        cells.set(cell, state);
    }
    return cells;
}

Rect bounds_of(const CellList& list) {
    if (list.empty()) {
        return {};
    }
    Coordinate left = list.front().at.x;
    Coordinate right = left;
    for (const auto& [cell, state] : list) {
        left = std::min(left, cell.x);
        right = std::max(right, cell.x);
    }
    return Rect::from_edges(left, list.front().at.y, right + 1, list.back().at.y + 1);
}

CellList translated(CellList list, Point offset) {
    for (ListedCell& cell : list) {
        cell.at = cell.at + offset;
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
    std::ranges::set_union(first, second, std::back_inserter(both), {}, &ListedCell::at,
                           &ListedCell::at);
    return both;
}

std::vector<CellList> clusters_of(const CellList& cells, const CellList& links, Coordinate range) {
    DisjointSets sets{links.size()};
    // For the link's own row and those above it, the earlier links that are in range.
    std::vector<std::pair<std::size_t, std::size_t>> near(static_cast<std::size_t>(range + 1));
    for (std::size_t link = 0; link < links.size(); ++link) {
        for (Point above = links[link].at; auto& [first, end] : near) {
            while (links[first].at < above - Point{range, 0}) {
                ++first;
            }
            while (end < link && links[end].at <= above + Point{range, 0}) {
                ++end;
            }
            // Each link between them is in range of one of the two, and so joined to it already.
            if (first < end) {
                sets.join(first, link);
                sets.join(end - 1, link);
            }
            --above.y;
        }
    }

    const auto [count, set_of] = sets.numbered();
    std::vector<CellList> clusters(count);
    for (std::size_t link = 0; const ListedCell& cell : cells) {
        while (links[link].at != cell.at) {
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
