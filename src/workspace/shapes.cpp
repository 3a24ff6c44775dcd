#include "workspace/shapes.hpp"

#include "automaton/grid.hpp"
#include "automaton/lattice.hpp"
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

Cells flooded(Engine& engine, Point seed, State state) {
    constexpr Coordinate reach = 2048;
    const Rect area = engine.grid().area();
    const Rect point{seed.x, seed.y, 1, 1};
    require_fit(point, engine.grid());
    const Rect world = engine.grid().bounded() ? area : engine.statistics().bounds.expanded(1);
    const Rect window = world.intersected(area).intersected(point.expanded(reach));
    const Cells there = engine.read(window);
    const auto index = [&](Point cell) {
        return static_cast<std::size_t>((cell.y - window.y) * window.width + cell.x - window.x);
    };
    // Which cells are still to be flooded, if the flood gets to them.
    const State wanted = there.at(seed);
    std::vector<bool> open(static_cast<std::size_t>(window.area()), wanted == 0);
    there.for_each_cell([&](Point cell, State found) { open[index(cell)] = found == wanted; });
    const auto is_open = [&](Point cell) {
        if (area.contains(cell) && !window.contains(cell)) {
            throw InputError{"that area is not closed, or is over {} cells across; draw an outline "
                             "first",
                             2 * reach};
        }
        return area.contains(cell) && open[index(cell)];
    };

    const bool triangles = lattice_of(engine.rule()) == triangular_lattice;
    const auto spreads = [&](Point cell, Point next, bool first_of_run) {
        if (triangles) {
            // A triangle shares an edge only with the row that its base faces.
            return points_up(cell) == (next.y > cell.y) && is_open(next);
        }
        return is_open(next) && (first_of_run || !is_open(next - Point{1, 0}));
    };
    Cells cells;
    for (std::vector<Point> seeds{seed}; !seeds.empty();) {
        Point cell = seeds.back();
        seeds.pop_back();
        while (is_open(cell) && is_open(cell - Point{1, 0})) {
            --cell.x;
        }
        const Point first = cell;
        for (; is_open(cell); ++cell.x) {
            open[index(cell)] = false;
            for (const Point next : {cell - Point{0, 1}, cell + Point{0, 1}}) {
                if (spreads(cell, next, cell == first)) {
                    seeds.push_back(next);
                }
            }
        }
        if (cell != first) {
            cells.set({first, cell.x - first.x, state});
        }
    }
    return cells;
}

Rect spanning(Point a, Point b) {
    return Rect{a.x, a.y, 1, 1}.united({b.x, b.y, 1, 1});
}

Point snapped_to_45_degrees(Point from, Point to) {
    const Point way = to - from;
    const Coordinate across = std::abs(way.x);
    const Coordinate down = std::abs(way.y);
    const Coordinate longer = std::max(across, down);
    const auto snap = [&](Coordinate part) {
        const Coordinate sign = part < 0 ? -1 : 1;
        return std::abs(part) > longer / 2 ? sign * longer : 0;
    };
    return from + Point{snap(way.x), snap(way.y)};
}

Point sides_at(const Rect& box, const Place& pointer, double zoom) {
    // Most of the reach lies outside, so that even a small box can still be moved by its middle.
    constexpr double outside = 6;
    const glm::dvec2 size = glm::dvec2{box.width, box.height} * zoom;
    const glm::dvec2 at = (pointer - Place{box.origin()}) * zoom;
    if (box.empty() || std::max({-at.x, -at.y, at.x - size.x, at.y - size.y}) > outside) {
        return {};
    }
    const auto side = [](double along, double length) -> Coordinate {
        const double inside = std::min(3.0, length / 4);
        return (along > length - inside ? 1 : 0) - (along < inside ? 1 : 0);
    };
    return {side(at.x, size.x), side(at.y, size.y)};
}

Rect with_sides_moved(const Rect& box, Point sides, Point offset) {
    const auto part = [&](Coordinate side) {
        return Point{sides.x == side ? offset.x : 0, sides.y == side ? offset.y : 0};
    };
    return spanning(box.origin() + part(-1), Point{box.right() - 1, box.bottom() - 1} + part(1));
}

std::vector<Point> path_around(Point a, Point b) {
    return {a, {b.x, a.y}, b, {a.x, b.y}, a};
}

} // namespace tessera
