#pragma once

#include "automaton/engine.hpp"
#include "render/place.hpp"

#include <span>
#include <vector>

namespace tessera {

/// A round pen.
struct Pen {
    static constexpr int max_size = 64;

    int size = 1;
    State state = 1;
};

/// The cells within `area` that a pen covers on its way through `path`, without gaps. Throws
/// InputError if the path is wider or taller than any grid.
[[nodiscard]] Cells trace(std::span<const Point> path, const Pen& pen, const Rect& area);

/// The cells in the same state as `seed` that are joined to it by their sides, all in `state`.
/// Throws InputError if they have no end, or span more than 4096 cells.
[[nodiscard]] Cells flooded(Engine& engine, Point seed, State state);

/// The rectangle that has these two cells in opposite corners.
[[nodiscard]] Rect spanning(Point a, Point b);
/// The cell near `to` that is level with `from`, above or below it, or on a diagonal from it.
[[nodiscard]] Point snapped_to_45_degrees(Point from, Point to);
/// Which sides of `box` a pointer is on, when a cell is `zoom` units wide: x is -1 for the left and
/// 1 for the right, and y likewise. Both are 0 if it is on none.
[[nodiscard]] Point sides_at(const Rect& box, const Place& pointer, double zoom);
/// `box` with such sides moved by `offset`, even past the opposite ones.
[[nodiscard]] Rect with_sides_moved(const Rect& box, Point sides, Point offset);
/// The path around the rectangle that they span.
[[nodiscard]] std::vector<Point> path_around(Point a, Point b);

} // namespace tessera
