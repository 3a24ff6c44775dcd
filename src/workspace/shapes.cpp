#include "workspace/shapes.hpp"

#include "automaton/grid.hpp"
#include "support/error.hpp"

#include <cstdlib>

namespace tessera {
namespace {

/// The rows of a pen's tip, around the cell (0, 0).
std::vector<Rect> tip_rows(int size) {
    std::vector<Rect> rows;
    for (int row = 0; row < size; ++row) {
        // In half cells from the centre. The slack rounds small tips off as the eye expects.
        const int dy = 2 * row + 1 - size;
        int width = size;
        while ((width - 1) * (width - 1) + dy * dy > size * size - size) {
            width -= 2;
        }
        rows.push_back({(size - width) / 2 - (size - 1) / 2, row - (size - 1) / 2, width, 1});
    }
    return rows;
}

/// Turned about the origin's corner.
Cells turned_cells(const Cells& cells, Turn turn) {
    const bool rotates = turn == Turn::clockwise || turn == Turn::anticlockwise;
    const bool across = turn == Turn::clockwise || turn == Turn::left_right;
    return (rotates ? cells.mirrored(Mirror::diagonal) : cells)
        .mirrored(across ? Mirror::left_right : Mirror::up_down);
}

} // namespace

Cells trace(std::span<const Point> path, const Pen& pen, const Rect& area) {
    const std::vector<Rect> tip = tip_rows(pen.size);
    Cells cells;
    Point from = path.front();
    for (const Point to : path) {
        if (const Rect whole = spanning(from, to), inside = whole.intersected(area);
            std::max(inside.width, inside.height) > max_grid_side ||
            std::max(whole.width, whole.height) > 64 * max_grid_side) {
            throw InputError{"a stroke can be at most {} cells long; zoom in", max_grid_side};
        }
        const Point way = to - from;
        const Coordinate length = std::max({std::abs(way.x), std::abs(way.y), Coordinate{1}});
        for (Coordinate step = 0; step <= length; ++step) {
            const Point centre = from + Point{floor_div(2 * way.x * step + length, 2 * length),
                                              floor_div(2 * way.y * step + length, 2 * length)};
            for (const Rect& row : tip) {
                if (const Rect run = row.translated(centre).intersected(area); !run.empty()) {
                    cells.set({run.origin(), run.width, pen.state});
                }
            }
        }
        from = to;
    }
    return cells;
}

Rect spanning(Point a, Point b) {
    return Rect{a.x, a.y, 1, 1}.united({b.x, b.y, 1, 1});
}

std::vector<Point> path_around(Point a, Point b) {
    return {a, {b.x, a.y}, b, {a.x, b.y}, a};
}

Clipping Clipping::turned(Turn turn) const {
    Clipping result{.box = box};
    if (turn == Turn::clockwise || turn == Turn::anticlockwise) {
        const Coordinate shift = (box.width - box.height) / 2;
        result.box = {box.x + shift, box.y - shift, box.height, box.width};
    }
    // The box's corners show where the turned cells have gone, and so how to bring them back.
    Cells corners;
    corners.set(box.origin(), 1);
    corners.set({box.right() - 1, box.bottom() - 1}, 1);
    if (!cells.empty()) {
        result.cells =
            turned_cells(cells, turn)
                .translated(result.box.origin() - turned_cells(corners, turn).bounds().origin());
    }
    return result;
}

} // namespace tessera
