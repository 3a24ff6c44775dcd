#pragma once

#include "analysis/census/tile.hpp"

#include <span>

namespace tessera::sparse {

/// A rule that counts its eight neighbours. For each total of the 3x3 block, and a dead or a live
/// centre: all ones if the centre lives on, and otherwise zero.
using TotalMasks = std::array<std::array<std::uint32_t, 2>, 10>;

/// The inner loops, compiled for the best instruction set that this processor has.
struct TileKernels {
    /// Steps each tile's own cells by at most `halo` generations, and sets its `changes`. There is
    /// a window of `scratch` for each tile.
    using Step = void (*)(const TotalMasks& rule, std::span<Tile* const> tiles, int generations,
                          Window* scratch);

    /// Both are null where vectors have fewer than eight lanes. The first ignores `rule`.
    Step step_life;
    Step step_by_totals;
    int (*population)(const Tile& tile);
};

[[nodiscard]] const TileKernels& tile_kernels();

} // namespace tessera::sparse
