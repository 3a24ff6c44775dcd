#pragma once

#include "analysis/identify.hpp"

namespace tessera {

/// What a cycle looks like over one period, in LifeWiki's terms.
struct CycleShape {
    /// After how many generations it first comes back, perhaps turned or mirrored.
    Generation mod = 1;
    /// Of the cells that are ever alive, the share that ever change. Empty for a spaceship.
    std::optional<double> volatility;
    /// Around all phases; for a spaceship, as wide and as tall as any one phase. Only its size
    /// has a meaning.
    Rect box;
};

/// Steps an engine that is in the cycle through one period. If interrupted, the result is partial.
[[nodiscard]] CycleShape cycle_shape(Engine& engine, const Cycle& cycle,
                                     const Interrupt& interrupt);

} // namespace tessera
