#pragma once

#include "engines/cpu/near_kernels.hpp"
#include "engines/cpu/range/sum_kernel.hpp"

namespace tessera::cpu {

/// Takes areas through one generation of a range rule.
class RangeStepper {
public:
    /// The rule is one of the Phases of a range rule.
    RangeStepper(const Rule& rule, std::size_t threads);

    /// Roughly what a cell costs, in look-ups.
    [[nodiscard]] Coordinate cell_cost() const {
        return (std::ssize(plan_.terms) + 16) * (upward_plan_ ? 2 : 1);
    }

    /// Gives the bounds of the cells that differ from what they overwrote. Threads with different
    /// numbers may step areas that share no word at once.
    Rect step(const Layout& layout, const Bitmap& from, const Bitmap& to, const Rect& cells,
              std::size_t thread);

private:
    struct Buffers {
        SumArea area;
        std::vector<Word> upward_lives;
        /// The states of the area with its margins, and then of the area alone.
        std::array<std::vector<Word>, 8> around;
        std::array<std::vector<Word>, 8> states;
    };

    void find_counted(Buffers& buffers) const;
    /// Counts as if all triangles pointed up, and as if all pointed down, and gives each its own.
    void find_lives_of_triangles(Buffers& buffers, Coordinate top) const;

    SumPlan plan_;
    /// For triangles that point up.
    std::optional<SumPlan> upward_plan_;
    int states_;
    std::size_t planes_;
    std::vector<int> state_weights_;
    SumKernel kernel_ = sum_kernel();
    const NearKernels& near_kernels_ = near_kernels();
    /// One for each thread.
    std::vector<Buffers> buffers_;
};

} // namespace tessera::cpu
