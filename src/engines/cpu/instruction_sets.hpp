#pragma once

// Which instruction sets Highway compiles for. Include this before Highway.

#ifdef TESSERA_SANITIZED
// Instrumenting every instruction set would take minutes.
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_EMU128 | HWY_SCALAR))
#else
// Four x86 instruction sets are worth compiling for. Vectors of unknown size cannot be put in
// arrays.
#define HWY_WANT_AVX3_DL
#define HWY_DISABLED_TARGETS                                                                       \
    ((HWY_AVX3_DL - 1) | HWY_SSE4 | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 |  \
     HWY_RVV)
#endif
