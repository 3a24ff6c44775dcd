#pragma once

#include "automaton/engine.hpp"
#include "support/error.hpp"

#include <functional>

namespace tessera {

/// A kernel does not compile, or gives wrong cells. It has not touched the engine's world.
class KernelFault : public Failure {
public:
    using Failure::Failure;
};

/// An engine that has one tries each new kernel on a small world, and calls it if the cells are not
/// the reference engine's. It may throw the fault.
using KernelCheck = std::function<void(const KernelFault&)>;

/// Small worlds, with cells in each of the first `states`, in which a kernel meets the grid's kind
/// of edges and every seam within and between tiles of this width.
[[nodiscard]] std::vector<Pattern> trial_worlds(const Rule& rule, int states, const Grid& grid,
                                                Coordinate tile_width);

} // namespace tessera
