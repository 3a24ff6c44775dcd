#pragma once

#include "engines/cpu/sparse/tile.hpp"

#include <memory>
#include <span>

namespace tessera::sparse {

/// A set of tiles is a byte for each tile's number, non-zero for a member, so that adding to it
/// takes no branch. Its length is a multiple of this.
constexpr std::size_t flag_batch = 64;

/// The inner loops, compiled for the best instruction set that this processor has.
struct TileKernels {
    /// Copies each tile's cells to a square, with the halo's columns.
    void (*gather)(std::span<Tile* const> tiles, cpu::Square* squares);
    /// Copies each tile's own cells back, and sets its `changes`.
    void (*write_back)(const cpu::Square* squares, std::span<Tile* const> tiles);
    int (*population)(const Tile& tile);
    /// Empties a set of `tiles` into `list`, and gives the number of its members.
    std::size_t (*take_flagged)(std::span<std::uint8_t> flags, const std::unique_ptr<Tile>* tiles,
                                Tile** list);
};

[[nodiscard]] const TileKernels& tile_kernels();

} // namespace tessera::sparse
