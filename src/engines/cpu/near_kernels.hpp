#pragma once

#include "engines/cpu/bitmap.hpp"
#include "engines/cpu/kernel_choice.hpp"

#include <span>

namespace tessera::cpu {

/// 32x32 cells of one plane. Bit x of word y is the cell (x, y).
struct alignas(32) Square {
    static constexpr int side = word_bits;

    std::array<Word, side> rows{};
};

/// The inner loops for a NearRule, compiled for the best instruction set that this processor has.
/// `phases` follow one another round and round, from the one at `first`.
struct NearKernels {
    /// Steps a square that comes as its four quarters in reading order, by at most a quarter of its
    /// side, and gives its middle. A quarter is a plane after the other, each a row after the
    /// other.
    using StepQuarters = void (*)(std::span<const NearRule> phases, std::size_t first,
                                  const std::array<const Word*, 4>& quarters, int generations,
                                  Word* middle);

    /// For quarters of 16x16 cells.
    StepQuarters step_quarters;
    /// For quarters of 32x32 cells, under Life only. It never leaves the registers.
    StepQuarters step_life_quarters;
    /// Steps squares of two states. Each generation spoils one more cell at their edges.
    void (*step_squares)(std::span<const NearRule> phases, std::size_t first,
                         std::span<Square> squares, int generations);
    /// As Kernels::count, which is faster only for `totals`.
    void (*step_window)(const NearRule& rule, const Word* in, Word* out, int rows);

    /// These take a pointer for each plane, and may touch a line's worth of words past `words`.
    /// The first gives the cells in state 1, and the second is Rule::next_state.
    void (*alive)(std::span<Word* const> planes, Word* out, std::ptrdiff_t words);
    void (*age)(int states, std::span<Word* const> from, const Word* lives, Word* const* to,
                std::ptrdiff_t words);
};

[[nodiscard]] const NearKernels& near_kernels();

} // namespace tessera::cpu
