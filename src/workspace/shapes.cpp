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

Point turned_within(const Rect& from, const Rect& to, Turn turn, Point cell) {
    const auto [x, y] = cell - from.origin();
    switch (turn) {
    case Turn::clockwise:
        return to.origin() + Point{from.height - 1 - y, x};
    case Turn::anticlockwise:
        return to.origin() + Point{y, from.width - 1 - x};
    case Turn::left_right:
        return to.origin() + Point{from.width - 1 - x, y};
    case Turn::up_down:
        break;
    }
    return to.origin() + Point{x, from.height - 1 - y};
}

} // namespace

Cells trace(std::span<const Point> path, const Pen& pen, const Rect& area) {
    const std::vector<Rect> tip = tip_rows(pen.size);
    Cells cells;
    Point from = path.front();
    for (const Point to : path) {
        if (const Rect inside = spanning(from, to).intersected(area);
            std::max(inside.width, inside.height) > max_grid_side) {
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
    cells.for_each_cell([&](Point cell, State state) {
        result.cells.set(turned_within(box, result.box, turn, cell), state);
    });
    return result;
}

} // namespace tessera
