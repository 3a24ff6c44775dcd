#pragma once

#include "automaton/engine.hpp"

namespace tessera {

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
    /// The generation after `generation`, with no other cells around. The box grows to hold it.
    [[nodiscard]] Clipping advanced(const Rule& rule, const Grid& grid,
                                    Generation generation) const;
};

} // namespace tessera
