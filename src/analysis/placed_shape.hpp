#pragma once

#include "automaton/cells.hpp"
#include "automaton/grid.hpp"

namespace tessera {

/// Cells taken apart into what they look like and where they are, so that a pattern can be
/// recognised after it has moved.
///
/// Only moves that cannot change a pattern's future count: any move on the infinite plane or a
/// plain torus, a move along a tube, and none at all between dead or twisted edges.
struct PlacedShape {
    /// The cells, moved by `-position`, and joined up if they lay across the edge of a torus.
    Cells shape;
    Point position;

    [[nodiscard]] static PlacedShape of(const Cells& cells, const Grid& grid);
};

/// The shortest move from one position to another; on a torus it may cross an edge.
[[nodiscard]] Point displacement(Point from, Point to, const Grid& grid);

/// Whether the shape keeps so far from edges, and from its own far side, that under a rule of this
/// range its next generation is the same as on the infinite plane.
[[nodiscard]] bool clear_of_edges(const PlacedShape& placed, const Grid& grid, int range);

} // namespace tessera
