#pragma once

#include "engines/cpu/near_kernels.hpp"

#include <bit>

namespace tessera::sparse {

/// A tile owns a square of 24x24 cells. With a halo of 4 all round that is a Square, which can be
/// stepped 4 generations without a look at anything else.
constexpr int halo = 4;
constexpr int tile_side = cpu::Square::side - 2 * halo;

/// The bits of a row that are the tile's own, and its first and last four. Bit 0 is the leftmost.
constexpr std::uint32_t own_columns = ((1U << tile_side) - 1) << halo;
constexpr std::uint32_t left_columns = ((1U << halo) - 1) << halo;
constexpr std::uint32_t right_columns = left_columns << (tile_side - halo);

/// Opposite directions add up to 7.
enum Direction { north_west, north, north_east, west, east, south_west, south, south_east };
constexpr std::array<Point, 8> direction_offsets{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// The columns in which cells have changed: in any of a tile's rows, and in its first and last
/// four.
struct Changes {
    std::uint32_t anywhere = 0;
    std::uint32_t top = 0;
    std::uint32_t bottom = 0;

    /// For each direction, whether the neighbour there has a changed cell in its halo.
    [[nodiscard]] std::array<bool, 8> seen_from() const {
        return {(top & left_columns) != 0,
                top != 0,
                (top & right_columns) != 0,
                (anywhere & left_columns) != 0,
                (anywhere & right_columns) != 0,
                (bottom & left_columns) != 0,
                bottom != 0,
                (bottom & right_columns) != 0};
    }
};

struct Tile {
    /// The tiles above and below keep the halo's rows up to date. Its columns stay zero.
    cpu::Square cells;
    /// Where there is none yet, a tile that is always empty.
    std::array<Tile*, 8> neighbours{};
    /// Counted in tiles.
    Point place;
    /// Its position in the plane's list of tiles.
    std::uint32_t number = 0;
    /// What it adds to the plane's population.
    int population = 0;
    /// By the last step.
    Changes changes;
};

template <class Visit>
void for_each_own_cell(const cpu::Square& square, Point place, Visit visit) {
    const Point corner = place * tile_side - Point{halo, halo};
    for (int y = halo; y < halo + tile_side; ++y) {
        for (std::uint32_t row = square.rows[y]; row != 0; row &= row - 1) {
            visit(corner + Point{std::countr_zero(row), y}, State{1});
        }
    }
}

} // namespace tessera::sparse
