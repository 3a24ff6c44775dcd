#pragma once

#include "automaton/geometry.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace tessera::sparse {

/// A tile owns a square of 24x24 cells. With a halo of 4 all round that is 32x32, which fits four
/// vector registers and can be stepped 4 generations without a look at anything else.
constexpr int tile_side = 24;
constexpr int halo = 4;
constexpr int window_side = tile_side + 2 * halo;

/// The bits of a row that are the tile's own. Bit 0 is the leftmost.
constexpr std::uint32_t own_columns = ((1U << tile_side) - 1) << halo;

/// Rows are dealt out to four vectors of eight lanes: row y is lane y / 4 of vector y mod 4. So a
/// row's neighbours are in the vectors beside it, and each halo is one lane.
constexpr std::size_t window_vectors = 4;
constexpr std::size_t window_lanes = 8;

[[nodiscard]] constexpr std::size_t slot_of_row(int y) {
    const auto row = static_cast<std::size_t>(y);
    return row % window_vectors * window_lanes + row / window_vectors;
}

struct alignas(32) Window {
    std::array<std::uint32_t, window_side> rows{};
};

/// The lanes of a tile's first and last four rows, and the bits of its first and last four columns.
constexpr std::size_t top_lane = 1;
constexpr std::size_t bottom_lane = window_lanes - 2;
constexpr std::uint32_t left_columns = ((1U << halo) - 1) << halo;
constexpr std::uint32_t right_columns = left_columns << (tile_side - halo);

/// Opposite directions add up to 7.
enum Direction { north_west, north, north_east, west, east, south_west, south, south_east };
constexpr std::array<Point, 8> direction_offsets{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// Where in a tile cells have changed. Each member has a bit for each lane.
struct Changes {
    std::uint8_t anywhere = 0;
    std::uint8_t left = 0;
    std::uint8_t right = 0;

    void add(std::size_t slot, std::uint32_t columns) {
        const auto lane = static_cast<std::uint8_t>(1U << slot % window_lanes);
        anywhere |= columns != 0 ? lane : 0;
        left |= (columns & left_columns) != 0 ? lane : 0;
        right |= (columns & right_columns) != 0 ? lane : 0;
    }

    /// For each direction, non-zero if the neighbour there has a changed cell in its halo.
    [[nodiscard]] std::array<std::uint8_t, 8> seen_from() const {
        const auto in = [](std::size_t lane, unsigned lanes) {
            return static_cast<std::uint8_t>(lanes & 1U << lane);
        };
        return {
            in(top_lane, left),    in(top_lane, anywhere),    in(top_lane, right),   left, right,
            in(bottom_lane, left), in(bottom_lane, anywhere), in(bottom_lane, right)};
    }
};

struct Tile {
    /// The tiles above and below keep the halo's rows up to date. Its columns stay zero.
    Window cells;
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

    /// The row of its window that is in `slot`, with the halo's columns.
    [[nodiscard]] std::uint32_t window_row(std::size_t slot) const {
        return cells.rows[slot] | neighbours[west]->cells.rows[slot] >> tile_side |
               neighbours[east]->cells.rows[slot] << tile_side;
    }
};

} // namespace tessera::sparse
