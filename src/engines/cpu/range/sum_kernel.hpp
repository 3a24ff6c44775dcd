#pragma once

#include "engines/cpu/bitmap.hpp"
#include "engines/cpu/range/sum_plan.hpp"

#include <span>

namespace tessera::cpu {

/// The cells that count for one weight, as rows of words.
struct WeightedCells {
    std::vector<Word> words;
    int weight = 1;
};

/// An area to count the neighbours of.
struct SumArea {
    std::ptrdiff_t words = 0;
    std::ptrdiff_t rows = 0;
    /// How many more words the counted cells have on either side: more than the rule's range in
    /// cells. They have as many more rows above and below as the range.
    std::ptrdiff_t margin = 0;
    std::vector<WeightedCells> counted;
    /// Which of its cells are alive. The kernel replaces that with which live on.
    std::vector<Word> alive;
    /// For the kernel's tables.
    std::vector<std::uint32_t> scratch;
};

using SumKernel = void (*)(const SumPlan& plan, SumArea& area);

/// Compiled for the best instruction set that this processor has.
[[nodiscard]] SumKernel sum_kernel();

} // namespace tessera::cpu
