#pragma once

#include "analysis/census/tile.hpp"

#include <memory>
#include <span>

namespace tessera::sparse {

/// A rule that counts its eight neighbours. For each total of the 3x3 block, and a dead or a live
/// centre: all ones if the centre lives on, and otherwise zero.
using TotalMasks = std::array<std::array<std::uint32_t, 2>, 10>;

/// A set of tiles is a byte for each tile's number, non-zero for a member, so that adding to it
/// takes no branch. Its length is a multiple of this.
constexpr std::size_t flag_batch = 64;

/// The inner loops, compiled for the best instruction set that this processor has.
struct TileKernels {
    /// Steps each tile's own cells by at most `halo` generations, and sets its `changes`. There is
    /// a window of `scratch` for each tile, and one more.
    using Step = void (*)(const TotalMasks& rule, std::span<Tile* const> tiles, int generations,
                          Window* scratch);

    /// Both are null where vectors have fewer than eight lanes. The first ignores `rule`.
    Step step_life;
    Step step_by_totals;
    int (*population)(const Tile& tile);
    /// Empties a set of `tiles` into `list`, and gives the number of its members.
    std::size_t (*take_flagged)(std::span<std::uint8_t> flags, const std::unique_ptr<Tile>* tiles,
                                Tile** list);
};

[[nodiscard]] const TileKernels& tile_kernels();

} // namespace tessera::sparse
