#pragma once

#include "automaton/geometry.hpp"

#include <optional>

namespace tessera {

/// The longest side of a bounded grid, and of the area that a dense engine lets a pattern grow to.
constexpr Coordinate max_grid_side = 65536;

/// How the edges of a grid are joined, as in Golly.
enum class Topology {
    plane,         ///< Not at all: everything outside is dead.
    torus,         ///< Opposite edges.
    klein_bottle,  ///< Opposite edges, one pair with a twist.
    cross_surface, ///< Opposite edges, both pairs with a twist.
    sphere,        ///< Top to left and bottom to right; the grid is square.
};

/// A pair of opposite edges.
enum class EdgePair { top_bottom, left_right };

/// The space that cells live in. The default is the infinite plane.
struct Grid {
    Topology topology = Topology::plane;
    /// 0 is unbounded: an engine grows its storage that way before life reaches an edge.
    /// Only planes and tori may be unbounded.
    Coordinate width = 0;
    Coordinate height = 0;
    /// The pair of edges that a Klein bottle twists, and that `shift` slides.
    EdgePair special_edges = EdgePair::top_bottom;
    /// How far the special edges are slid along each other (`:T30+5,20`).
    Coordinate shift = 0;

    [[nodiscard]] static Grid torus(Coordinate width, Coordinate height) {
        return {Topology::torus, width, height};
    }
    [[nodiscard]] static Grid plane(Coordinate width, Coordinate height) {
        return {Topology::plane, width, height};
    }
    /// 50x50 with dead edges.
    [[nodiscard]] static Grid classic() { return plane(50, 50); }

    [[nodiscard]] bool bounded() const { return width > 0 && height > 0; }
    [[nodiscard]] bool twists(EdgePair edges) const;
    [[nodiscard]] Coordinate shift_of(EdgePair edges) const;

    /// The cells that exist. An unbounded side spans `everywhere`.
    [[nodiscard]] Rect area() const;

    /// The cell of the grid that a neighbour at `point` really is; none beyond a dead edge.
    [[nodiscard]] std::optional<Point> resolve(Point point) const;

    bool operator==(const Grid&) const = default;
};

/// Throws InputError, naming both sizes, unless all of `bounds` lies in the grid.
void require_fit(const Rect& bounds, const Grid& grid);

} // namespace tessera
