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

struct MeasuredIdentity {
    Identity identity;
    /// Of its cycle, if it has one.
    std::optional<CycleShape> shape;
};

/// Steps the engine until its pattern dies, or is as it was before, perhaps in another place, and
/// leaves it at that generation or at `limit`. Of a cycle it gives only the period. Empty if it was
/// cancelled.
[[nodiscard]] std::optional<Identity> search_for_repeat(Engine& engine, Generation limit,
                                                        const ProgressListener& listener);

/// `identify`, with all else that its pass through the cycle shows. `visit` sees each phase.
[[nodiscard]] std::optional<MeasuredIdentity>
measure_identity(Engine& engine, Generation max_generations, const ProgressListener& listener,
                 const std::function<void(const Cells&)>& visit);

} // namespace tessera
