#pragma once

#include "automaton/tree/cell_tree.hpp"

/// A square of 2^level cells a side around the origin, whose every row of 32 cells is `row` or,
/// for every other pair of rows, `other_row`.
inline tessera::Cells tiled_square(int level, std::uint32_t row, std::uint32_t other_row) {
    using namespace tessera::tree;
    NodeStore store{1};
    Leaf leaf{};
    for (std::size_t y = 0; y < leaf_side; ++y) {
        leaf[0][y] = y % 4 < 2 ? row : other_row;
    }
    NodeId id = store.add_leaf(leaf);
    for (int above = chunk_level; above <= level; ++above) {
        id = store.add_branch(above, {id, id, id, id});
    }
    return tessera::Cells{std::make_shared<const tessera::CellTree>(store, Tree{level, id})};
}

inline tessera::Cells solid_square(int level) {
    return tiled_square(level, ~0U, ~0U);
}

/// A still life: blocks, four cells apart.
inline tessera::Cells field_of_blocks(int level) {
    return tiled_square(level, 0x33333333U, 0);
}
