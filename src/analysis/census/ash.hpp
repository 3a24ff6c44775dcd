#pragma once

#include "analysis/census/form.hpp"

namespace tessera {

/// When to give up on a pattern. None depends on the clock, so every machine gives the same answer.
struct SettleLimits {
    /// Sorting a cell into its object takes about as long as this many steps of a tile.
    static constexpr std::int64_t work_per_cell = 3;

    Generation generations = 0;
    std::int64_t population = 0;
    /// As SparsePlane counts them. Looking for objects is work too.
    std::int64_t tiles = 0;
    std::int64_t work = 0;

    [[nodiscard]] bool outgrown_by(SparsePlane& plane) const {
        return plane.population() > population || plane.tiles() > tiles;
    }
};

enum class SettleResult { settled, too_long, too_large, cancelled };

struct Ash {
    SettleResult ending = SettleResult::settled;
    /// How long the pattern was run: a little longer than it took to settle.
    Generation generations = 0;
    /// As they are then. Empty unless it settled.
    std::vector<PlacedForm> objects;
};

} // namespace tessera
