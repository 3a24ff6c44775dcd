#include "automaton/grid.hpp"

#include "support/error.hpp"

namespace tessera {
namespace {

/// Brings `across` back inside a pair of joined edges, and moves `along` as crossing them does.
void cross_edges(const Grid& grid, EdgePair edges, Coordinate& across, Coordinate& along) {
    const bool vertical = edges == EdgePair::top_bottom;
    const Coordinate distance = vertical ? grid.height : grid.width;
    const Coordinate length = vertical ? grid.width : grid.height;
    if (distance == 0) {
        return;
    }
    const Coordinate crossings = floor_div(across, distance);
    across -= crossings * distance;
    if (!grid.twists(edges)) {
        along += crossings * grid.shift_of(edges);
    } else if (crossings % 2 != 0) {
        along = length - 1 - along - grid.shift_of(edges);
    }
}

/// These take and give positions from the grid's top-left cell.
Point across_opposite_edges(const Grid& grid, Point point) {
    if (grid.special_edges == EdgePair::top_bottom) {
        cross_edges(grid, EdgePair::top_bottom, point.y, point.x);
    }
    cross_edges(grid, EdgePair::left_right, point.x, point.y);
    cross_edges(grid, EdgePair::top_bottom, point.y, point.x);
    return point;
}

Point across_adjacent_edges(Coordinate side, Point point) {
    const auto folded = [&](Coordinate value) {
        value = floor_mod(value, 2 * side);
        return value < side ? value : 2 * side - 1 - value;
    };
    return {folded(point.y), folded(point.x)};
}

} // namespace

bool Grid::twists(EdgePair edges) const {
    return topology == Topology::cross_surface ||
           (topology == Topology::klein_bottle && edges == special_edges);
}

Coordinate Grid::shift_of(EdgePair edges) const {
    return edges == special_edges ? shift : 0;
}

Rect Grid::area() const {
    return Rect::centred(width > 0 ? width : everywhere.width,
                         height > 0 ? height : everywhere.height);
}

std::optional<Point> Grid::resolve(Point point) const {
    const Rect cells = area();
    if (cells.contains(point)) {
        return point;
    }
    if (topology == Topology::plane) {
        return std::nullopt;
    }
    const Point local = point - cells.origin();
    const Point nearest{std::clamp(point.x, cells.x, cells.right() - 1),
                        std::clamp(point.y, cells.y, cells.bottom() - 1)};
    const bool past_corner = nearest.x != point.x && nearest.y != point.y;
    if (topology == Topology::sphere) {
        return past_corner ? nearest : across_adjacent_edges(width, local) + cells.origin();
    }
    // On a cross-surface this makes each corner cell its own diagonal neighbour, as in Golly.
    return across_opposite_edges(*this, local) + cells.origin();
}

void require_fit(const Rect& bounds, const Grid& grid) {
    const Rect cells = grid.area();
    if (cells.contains(bounds)) {
        return;
    }
    if (bounds.width > cells.width || bounds.height > cells.height) {
        const bool wide = bounds.width > cells.width;
        throw InputError{"the pattern is too {}: {} cells do not fit in {}; choose a larger grid",
                         wide ? "wide" : "tall", wide ? bounds.width : bounds.height,
                         wide ? cells.width : cells.height};
    }
    throw InputError{"the {}x{} pattern at ({}, {}) reaches outside the {}x{} grid at ({}, {}); "
                     "move it or choose a larger grid",
                     bounds.width,
                     bounds.height,
                     bounds.x,
                     bounds.y,
                     cells.width,
                     cells.height,
                     cells.x,
                     cells.y};
}

} // namespace tessera
