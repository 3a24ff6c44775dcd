#pragma once

#include "engines/cpu/near_kernels.hpp"

#include <bit>
#include <vector>

namespace tessera::sparse {

/// A tile owns a square of 24x24 cells. With a halo of 4 all round that is a Square, which can be
/// stepped 4 generations without a look at anything else.
constexpr int halo = 4;
constexpr int tile_side = cpu::Square::side - 2 * halo;

/// The bits of a row that are the tile's first `count` columns, its last, and all. Bit 0 is the
/// leftmost.
constexpr std::uint32_t left_columns(int count) {
    return ((1U << count) - 1) << halo;
}
constexpr std::uint32_t right_columns(int count) {
    return left_columns(count) << (tile_side - count);
}
constexpr std::uint32_t own_columns = left_columns(tile_side);

/// Opposite directions add up to 7.
enum Direction { north_west, north, north_east, west, east, south_west, south, south_east };
constexpr std::array<Point, 8> direction_offsets{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// The columns in which cells have changed: in any of a tile's rows, and in those that the tiles
/// above and below reach. In one pass a tile reaches as far as its halo, or a wider rule's range.
struct Changes {
    std::uint32_t anywhere = 0;
    std::uint32_t top = 0;
    std::uint32_t bottom = 0;

    /// `y` counts the rows of the Square.
    void add(std::uint32_t columns, int y, int reach) {
        anywhere |= columns;
        top |= y < halo + reach ? columns : 0;
        bottom |= y >= halo + tile_side - reach ? columns : 0;
    }

    /// For each direction, whether the neighbour there has a changed cell in its reach.
    [[nodiscard]] std::array<bool, 8> seen_from(int reach) const {
        const std::uint32_t left = left_columns(reach);
        const std::uint32_t right = right_columns(reach);
        return {(top & left) != 0,
                top != 0,
                (top & right) != 0,
                (anywhere & left) != 0,
                (anywhere & right) != 0,
                (bottom & left) != 0,
                bottom != 0,
                (bottom & right) != 0};
    }
};

struct Tile {
    /// Those that are not dead. The halo's columns stay zero. Unless a GeneralStepper steps them,
    /// the tiles above and below keep its rows up to date.
    cpu::Square cells;
    /// The bits of their states, if the rule has more than two. The halo stays zero.
    std::vector<cpu::Square> planes;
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

    [[nodiscard]] Rect area() const {
        return {place.x * tile_side, place.y * tile_side, tile_side, tile_side};
    }
    [[nodiscard]] State state_at(int x, int y) const {
        unsigned state = planes.empty() ? 1 : 0;
        for (unsigned bit = 0; const cpu::Square& plane : planes) {
            state |= (plane.rows[y] >> x & 1U) << bit++;
        }
        return static_cast<State>(state);
    }
};

/// Calls `visit(point, state)` for those of the tile's cells that are set in `square`.
template <class Visit>
void for_each_own_cell(const cpu::Square& square, const Tile& tile, Visit visit) {
    const Point corner = tile.place * tile_side - Point{halo, halo};
    for (int y = halo; y < halo + tile_side; ++y) {
        for (std::uint32_t row = square.rows[y]; row != 0; row &= row - 1) {
            const int x = std::countr_zero(row);
            visit(corner + Point{x, y}, tile.state_at(x, y));
        }
    }
}

} // namespace tessera::sparse
