#pragma once

#include "automaton/cells.hpp"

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

/// The rectangle that has these two cells in opposite corners.
[[nodiscard]] Rect spanning(Point a, Point b);
/// The path around that rectangle.
[[nodiscard]] std::vector<Point> path_around(Point a, Point b);

enum class Turn { clockwise, anticlockwise, left_right, up_down };

/// Cells and the box that they were taken from, which may have an empty border.
struct Clipping {
    Cells cells;
    Rect box;

    [[nodiscard]] Clipping moved(Point offset) const {
        return {cells.translated(offset), box.translated(offset)};
    }
    /// Rotated or flipped about the middle of the box. Four rotations end where they began.
    [[nodiscard]] Clipping turned(Turn turn) const;
};

} // namespace tessera
