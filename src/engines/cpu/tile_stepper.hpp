#pragma once

#include "engines/cpu/tile_set.hpp"
#include "engines/cpu/window_stepper.hpp"

namespace tessera::cpu {

/// Bit n says that tile n of a run differs from what it overwrote: anywhere, or within a halo's
/// reach of the strip on its left or right.
struct TileChanges {
    std::uint64_t anywhere = 0;
    std::uint64_t left = 0;
    std::uint64_t right = 0;
};

/// Takes runs of tiles through several generations of one rule while they are in the cache.
class TileStepper {
public:
    /// The rule is one of the Phases of a rule of range 1.
    TileStepper(const Rule& rule, std::size_t threads);

    /// The longest run whose windows fit the fastest cache.
    [[nodiscard]] int longest_run() const;
    /// Roughly what a row costs, in instructions.
    [[nodiscard]] std::size_t row_cost() const { return windows_.front().row_cost(); }

    /// Threads with different numbers may step different runs at once.
    TileChanges step(const Layout& layout, const Bitmap& from, const Bitmap& to, const TileRun& run,
                     int generations, std::size_t thread);

private:
    void kill_outside(const Rect& real, Word* window, int rows) const;

    const Kernels& kernels_ = kernels();
    /// One for each thread.
    std::vector<WindowStepper> windows_;
};

} // namespace tessera::cpu
