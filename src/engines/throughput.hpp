#pragma once

#include "automaton/engine.hpp"

namespace tessera {

struct Throughput {
    Generation generations = 0;
    double seconds = 0;
    double cell_updates_per_second = 0;
};

/// Steps a fresh soup on a bounded grid for about `seconds`, and not so far that parts of it settle
/// and are skipped. It leaves the engine empty.
[[nodiscard]] Throughput measure_throughput(Engine& engine, const Rule& rule, const Grid& grid,
                                            double seconds);

} // namespace tessera
