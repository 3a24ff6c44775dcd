#pragma once

#include "analysis/census/tile_kernels.hpp"
#include "automaton/rule.hpp"
#include "engines/cpu/window_stepper.hpp"

#include <vector>

namespace tessera::sparse {

/// Steps tiles under a two-state rule of the nearest neighbours: in registers if the rule only
/// counts them, and otherwise sixteen tiles side by side through the cpu engine's circuit.
class TileStepper {
public:
    explicit TileStepper(const Rule& rule);

    /// Under some B0 rules, odd and even generations follow different rules.
    [[nodiscard]] bool alternates() const { return circuits_.size() == 2; }

    /// As TileKernels::Step, from generation `now`.
    void step(std::span<Tile* const> tiles, Generation now, int generations);

private:
    void step_side_by_side(std::span<Window> windows, Generation now, int generations);

    TileKernels::Step kernel_ = nullptr;
    TotalMasks masks_{};
    /// Without a kernel: for even generations, and for odd ones if they differ.
    std::vector<cpu::WindowStepper> circuits_;
    std::vector<Window> scratch_;
};

} // namespace tessera::sparse
