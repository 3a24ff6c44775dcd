#include "analysis/placed_shape.hpp"

#include <bit>
#include <set>

namespace tessera {
namespace {

bool wraps_plainly(const Grid& grid) {
    return grid.topology == Topology::torus && grid.shift == 0;
}

/// The columns and the rows that have a cell in them.
struct OccupiedLines {
    std::set<Coordinate> columns;
    std::set<Coordinate> rows;
};

OccupiedLines occupied_lines(const Cells& cells) {
    std::map<Coordinate, std::uint64_t> column_words;
    std::map<Coordinate, std::uint64_t> row_words;
    for (const auto& [corner, chunk] : cells.chunks()) {
        std::uint64_t& columns = column_words[corner.x];
        std::uint64_t& rows = row_words[corner.y];
        for (std::uint64_t row_bit = 1; const std::uint64_t word : occupancy(chunk)) {
            columns |= word;
            rows |= word != 0 ? row_bit : 0;
            row_bit <<= 1U;
        }
    }
    const auto lines_in = [](const std::map<Coordinate, std::uint64_t>& words) {
        std::set<Coordinate> lines;
        for (auto [first, word] : words) {
            for (; word != 0; word &= word - 1) {
                lines.insert(lines.end(), first + std::countr_zero(word));
            }
        }
        return lines;
    };
    return {lines_in(column_words), lines_in(row_words)};
}

/// Where a pattern starts on a loop of `length` lines: after its widest gap. With no single widest
/// gap no line stands out, and the start is the grid's first line, wherever the pattern is.
Coordinate start_on_loop(const std::set<Coordinate>& lines, Coordinate length) {
    const Coordinate first_line = -(length / 2);
    Coordinate start = first_line;
    Coordinate widest = 1;
    Coordinate previous = *lines.rbegin() - length;
    for (const Coordinate line : lines) {
        if (const Coordinate gap = line - previous; gap >= widest) {
            start = gap > widest ? line : first_line;
            widest = gap;
        }
        previous = line;
    }
    return start;
}

/// Moves `start` to the origin; the cells left of it or above it come round to the far side.
Cells unrolled(const Cells& cells, Point start, const Grid& grid) {
    Cells joined;
    for_each_point({0, 0, grid.width > 0 ? 2 : 1, grid.height > 0 ? 2 : 1}, [&](Point laps) {
        const Point corner = start - Point{laps.x * grid.width, laps.y * grid.height};
        const Rect piece{corner.x, corner.y, grid.area().width, grid.area().height};
        joined.overlay(cells.cropped(piece).translated(-corner));
    });
    return joined;
}

} // namespace

PlacedShape PlacedShape::of(const Cells& cells, const Grid& grid) {
    const Rect bounds = cells.bounds();
    Point position{grid.width == 0 ? bounds.x : 0, grid.height == 0 ? bounds.y : 0};
    if (!wraps_plainly(grid) || cells.empty()) {
        return {cells.translated(-position), position};
    }
    const OccupiedLines lines = occupied_lines(cells);
    position = {grid.width == 0 ? position.x : start_on_loop(lines.columns, grid.width),
                grid.height == 0 ? position.y : start_on_loop(lines.rows, grid.height)};
    return {unrolled(cells, position, grid), position};
}

Point displacement(Point from, Point to, const Grid& grid) {
    const auto shortest = [](Coordinate move, Coordinate length) {
        return length == 0 ? move : floor_mod(move + length / 2, length) - length / 2;
    };
    return {shortest(to.x - from.x, grid.width), shortest(to.y - from.y, grid.height)};
}

bool clear_of_edges(const PlacedShape& placed, const Grid& grid, int range) {
    const Rect reach = placed.shape.bounds().expanded(range);
    const Rect area = grid.area();
    return wraps_plainly(grid) ? reach.width <= area.width && reach.height <= area.height
                               : area.contains(reach.translated(placed.position));
}

} // namespace tessera
