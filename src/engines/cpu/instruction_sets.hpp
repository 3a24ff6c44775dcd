#pragma once

// Which instruction sets Highway compiles for, and which one runs. Include this before Highway.
//
// Highway's own choice is not used, because loading its library measures a timer for 5 ms, which is
// longer than many whole runs.

#include <array>
#include <cstddef>
#include <vector>

#ifdef TESSERA_SANITIZED
// Instrumenting every instruction set would take minutes.
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_EMU128 | HWY_SCALAR))
#else
// Vectors of unknown size cannot be put in arrays.
#define HWY_WANT_AVX3_DL
#define HWY_DISABLED_TARGETS                                                                       \
    ((HWY_AVX3_DL - 1) | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif

/// The version of a function that is compiled for the instruction set in use.
#define TESSERA_DISPATCH(function)                                                                 \
    ::tessera::cpu::for_instruction_set<decltype(&HWY_STATIC_DISPATCH(function))>(                 \
        {&HWY_STATIC_DISPATCH(function), HWY_CHOOSE_SSE4(function), HWY_CHOOSE_AVX2(function),     \
         HWY_CHOOSE_AVX3(function), HWY_CHOOSE_AVX3_DL(function)})

namespace tessera::cpu {

/// `baseline` is what the whole program is compiled for: NEON on Arm, and no vectors on x86.
enum class InstructionSet : std::size_t { baseline, sse4, avx2, avx512, avx512_vbmi2 };

/// Those that this processor has, the widest last.
[[nodiscard]] std::vector<InstructionSet> instruction_sets();

/// The one that kernels are taken from: the widest, unless a test has set another.
[[nodiscard]] InstructionSet& instruction_set_in_use();

/// Versions that were not compiled are null.
template <class Function>
[[nodiscard]] Function for_instruction_set(const std::array<Function, 5>& versions) {
    auto at = static_cast<std::size_t>(instruction_set_in_use());
    while (versions.at(at) == nullptr) {
        --at;
    }
    return versions.at(at);
}

} // namespace tessera::cpu
