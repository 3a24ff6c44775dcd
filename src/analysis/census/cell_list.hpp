#pragma once

#include "engines/cpu/sparse/sparse_plane.hpp"

namespace tessera {

[[nodiscard]] CellList list_of(const Cells& cells);
[[nodiscard]] Cells cells_of(const CellList& list);

[[nodiscard]] Rect bounds_of(const CellList& list);
[[nodiscard]] CellList translated(CellList list, Point offset);
/// Moves the corner of the bounding box to the origin, and returns where it was.
Point move_to_origin(CellList& list);
/// Where both have a cell, it is the first one's.
[[nodiscard]] CellList united(const CellList& first, const CellList& second);

/// Cells no more than this many columns and rows apart share a neighbour.
[[nodiscard]] inline Coordinate interaction_range(const Rule& rule) {
    return Coordinate{2} * rule.range();
}

/// Divides `cells` into groups that are out of each other's `range`. Two cells are in one group if
/// a chain of `links`, each in range of the next, joins them. Every cell must be a link.
[[nodiscard]] std::vector<CellList> clusters_of(const CellList& cells, const CellList& links,
                                                Coordinate range);

} // namespace tessera
