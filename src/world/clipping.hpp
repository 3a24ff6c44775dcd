#pragma once

#include "automaton/engine.hpp"
#include "automaton/lattice.hpp"

namespace tessera {

/// A history replays its turns, so each says which lattice it was made for.
enum class Turn {
    clockwise,
    anticlockwise,
    left_right,
    up_down,
    hexagonal_clockwise,
    hexagonal_anticlockwise,
    hexagonal_left_right,
    hexagonal_up_down,
    triangular_clockwise,
    triangular_anticlockwise,
    triangular_left_right,
    triangular_up_down,
    /// These take Margolus blocks to blocks.
    block_clockwise,
    block_anticlockwise,
    block_left_right,
    block_up_down,
    /// These turn the rule's arrows or particles too.
    directed_clockwise,
    directed_anticlockwise,
    directed_left_right,
    directed_up_down,
};

/// What one of the first four means on a lattice.
[[nodiscard]] Turn turn_on(const Lattice& lattice, Turn turn);
[[nodiscard]] Turn turn_under(const Rule& rule, Turn turn);

/// Cells and the box that they were taken from, which may have an empty border.
struct Clipping {
    Cells cells;
    Rect box;

    [[nodiscard]] Clipping moved(Point offset) const {
        return {cells.translated(offset), box.translated(offset)};
    }
    /// Rotated or flipped about the middle of the box. A full circle ends where it began.
    /// No box holds turned hexagons exactly, so theirs is fitted around the same middle cell, and
    /// that of triangles around the same corner. For blocks it first grows to have a corner or the
    /// centre of one in its middle.
    [[nodiscard]] Clipping turned(Turn turn, const Rule& rule = {}) const;
    /// The generation after `generation`, with no other cells around. The box grows to hold it.
    [[nodiscard]] Clipping advanced(const Rule& rule, const Grid& grid,
                                    Generation generation) const;
    /// What would have become these cells in `count` generations, alone. A spaceship's box goes
    /// with it. Throws InputError unless they repeat.
    [[nodiscard]] Clipping rewound(const Rule& rule, Generation generation, Generation count) const;
};

} // namespace tessera
