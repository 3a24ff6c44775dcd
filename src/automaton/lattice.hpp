#pragma once

#include "automaton/rule.hpp"

#include <cmath>
#include <numbers>

namespace tessera {

/// A rotation or reflection about the cell at the origin, as the images of one step right and one
/// step down.
struct Orientation {
    Point right{1, 0};
    Point down{0, 1};

    [[nodiscard]] Point operator()(Point cell) const { return right * cell.x + down * cell.y; }
    bool operator==(const Orientation&) const = default;
};

/// How cells tile the plane. Lengths are in cell widths.
struct Lattice {
    /// The cells that touch a cell.
    Neighbourhood neighbours = Neighbourhood::moore;
    /// A cell's outline is a regular polygon. But for a triangle, it has an upright side on its
    /// left and on its right.
    int sides = 4;
    /// How far each row lies to the left of the row above, and how far below it.
    double slant = 0;
    double row_height = 1;
    /// The least turn clockwise.
    Orientation turn{{0, 1}, {-1, 0}};
    /// The mirror that swaps left and right.
    Orientation mirror{{-1, 0}, {0, 1}};

    /// Where an offset in columns and rows is seen, and the reverse.
    template <class Vector>
    [[nodiscard]] Vector to_plane(Vector cells) const {
        using Scalar = decltype(cells.x);
        return {cells.x - cells.y * Scalar(slant), cells.y * Scalar(row_height)};
    }
    template <class Vector>
    [[nodiscard]] Vector to_cells(Vector seen) const {
        return {seen.x + seen.y / row_height * slant, seen.y / row_height};
    }
    /// From a cell's centre to the corners of its outline.
    [[nodiscard]] double radius() const {
        return sides == 3 ? row_height * 2 / 3 : 0.5 / std::cos(std::numbers::pi / sides);
    }

    bool operator==(const Lattice&) const = default;
};

constexpr Lattice square_lattice;
/// The slant puts all but the north-east and south-west cells at equal distances.
constexpr Lattice hexagonal_lattice{.neighbours = Neighbourhood::hexagonal,
                                    .sides = 6,
                                    .slant = 0.5,
                                    .row_height = std::numbers::sqrt3 / 2,
                                    .turn = {{1, 1}, {-1, 0}},
                                    .mirror = {{-1, 0}, {1, 1}}};
/// A triangle's base is two columns wide, so it overlaps the columns of the cells beside it. No
/// Orientation turns triangles.
constexpr Lattice triangular_lattice{.sides = 3, .row_height = std::numbers::sqrt3, .turn = {}};

[[nodiscard]] constexpr bool points_up(Point triangle) {
    return (triangle.x + triangle.y) % 2 != 0;
}

/// The triangle that holds a place, which is given as a cell and how far right and down in it.
[[nodiscard]] constexpr Point triangle_at(Point cell, double right, double down) {
    const double half_width = points_up(cell) ? down : 1 - down;
    return {cell.x + (right - 0.5 > half_width ? 1 : 0) - (0.5 - right > half_width ? 1 : 0),
            cell.y};
}

[[nodiscard]] const Lattice& lattice_of(Neighbourhood neighbourhood);
[[nodiscard]] const Lattice& lattice_of(const Rule& rule);

/// Every turn of a lattice, and its mirror image: 8 for squares and 12 for hexagons.
[[nodiscard]] std::vector<Orientation> orientations_of(const Lattice& lattice);

/// The live cells of a block, turned. Those that leave the block are lost.
[[nodiscard]] Block oriented(Block block, const Orientation& orientation);

/// Whether turning a pattern so is known to turn its whole future the same way.
[[nodiscard]] bool has_symmetry(const Rule& rule, const Orientation& orientation);

} // namespace tessera
