#pragma once

#include "engines/cpu/gate_program.hpp"
#include "engines/cpu/tile_set.hpp"

#include <optional>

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
    /// The rule has no B0, and a range of at most `max_circuit_range`.
    TileStepper(const Rule& rule, std::size_t threads);

    /// The longest run whose windows fit the fastest cache.
    [[nodiscard]] int longest_run() const { return counting_ ? 16 : 4; }
    /// Roughly what a row costs, in instructions.
    [[nodiscard]] std::size_t row_cost() const {
        return counting_ ? 4 : program_.instructions.size();
    }

    /// Threads with different numbers may step different runs at once.
    TileChanges step(const Layout& layout, const Bitmap& from, const Bitmap& to, const TileRun& run,
                     int generations, std::size_t thread);

private:
    /// One thread's memory: a window for each slot of the program.
    struct Scratch {
        ZeroedWords memory;
        std::vector<Word*> slots;
    };

    /// One generation of the window rows from `first` on.
    void advance(std::vector<Word*>& slots, int first, int rows) const;
    void kill_outside(const Rect& real, Word* window, int rows) const;

    Rule rule_;
    const Kernels& kernels_ = kernels();
    std::optional<CountTables> counting_;
    GateProgram program_{.slots = 2};
    std::vector<Scratch> scratch_;
};

} // namespace tessera::cpu
