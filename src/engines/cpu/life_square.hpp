#pragma once

#include <array>
#include <cstdint>

namespace tessera::cpu {

/// Steps a square of 64x64 cells under Conway's rule, without leaving the registers, and gives its
/// middle 32x32. The square comes as its four quarters in reading order. Each is 32 words, in
/// which bit x of word y is the cell (x, y). There are at most 16 generations.
using LifeSquareKernel = void (*)(const std::array<const std::uint32_t*, 4>& quarters,
                                  int generations, std::uint32_t* middle);

/// Compiled for the best instruction set that this processor has.
[[nodiscard]] LifeSquareKernel life_square_kernel();

} // namespace tessera::cpu
