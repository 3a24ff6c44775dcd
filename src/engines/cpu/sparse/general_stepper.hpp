#pragma once

#include "engines/cpu/range/sum_kernel.hpp"
#include "engines/cpu/sparse/tile.hpp"

#include <span>
#include <vector>

namespace tessera::sparse {

/// Steps tiles under rules with dying states or a wider range.
class GeneralStepper {
public:
    explicit GeneralStepper(const Rule& rule);

    /// Steps from the rule's phase at `phase`, and sets each tile's `changes`. A wider range goes
    /// one generation at a time.
    void step(std::span<Tile* const> tiles, std::size_t phase, int generations, int reach);

private:
    using Planes = std::array<cpu::Word*, 8>;

    /// Replaces the tile's live cells, in `lives`, with those that live on.
    void count_around(const Tile& tile, const cpu::SumPlan& plan, cpu::Square& lives);
    void write_back(Tile& tile, std::size_t index, int reach) const;

    int states_;
    std::size_t planes_;
    /// For each phase; one of the two is empty.
    std::vector<cpu::NearRule> near_;
    std::vector<cpu::SumPlan> wide_;
    const cpu::NearKernels& near_kernels_ = cpu::near_kernels();
    cpu::SumKernel sum_kernel_ = cpu::sum_kernel();

    /// For each plane, a square for each tile that is being stepped.
    std::array<std::vector<cpu::Square>, 8> squares_;
    std::vector<cpu::Square> lives_;
    /// For each plane, the cells in range of one tile, three words to a row.
    std::array<std::vector<cpu::Word>, 8> around_;
    cpu::SumArea area_{.words = 1, .margin = 1, .counted = std::vector<cpu::WeightedCells>(1)};
};

} // namespace tessera::sparse
