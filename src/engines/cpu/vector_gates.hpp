// Gates on vectors. Highway includes this once for each instruction set, hence the guard.

#if defined(TESSERA_VECTOR_GATES) == defined(HWY_TARGET_TOGGLE)
#ifdef TESSERA_VECTOR_GATES
#undef TESSERA_VECTOR_GATES
#else
#define TESSERA_VECTOR_GATES
#endif

#include "engines/cpu/kernels.hpp"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tessera::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A function of two bits: bit `2b + c` of the table is its value.
template <unsigned table, class Vector>
HWY_INLINE Vector small_gate(Vector b, Vector c) {
    if constexpr (table % 2 == 1) {
        return hn::Not(small_gate<(table ^ 0xFU)>(b, c));
    } else {
        // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array's calls are slow to compile here
        const Vector by_table[] = {
            hn::Xor(b, b), hn::AndNot(b, c), hn::AndNot(c, b), hn::Xor(b, c), hn::And(b, c), c, b,
            hn::Or(b, c)};
        return by_table[table / 2];
    }
}

template <unsigned table, class Vector>
HWY_INLINE Vector gate(Vector a, Vector b, Vector c) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return Vector{_mm512_ternarylogic_epi32(a.raw, b.raw, c.raw, table)};
#else
    constexpr unsigned without_a = table & 0xFU;
    constexpr unsigned change = without_a ^ (table >> 4U);
    return hn::Xor(small_gate<without_a>(b, c), hn::And(a, small_gate<change>(b, c)));
#endif
}

constexpr GateTable parity = 0x96;
constexpr GateTable majority = 0xE8;
constexpr GateTable choice = 0xCA;

} // namespace tessera::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
