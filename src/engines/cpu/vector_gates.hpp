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
    if constexpr (sizeof a == 32) {
        return Vector{_mm256_ternarylogic_epi32(a.raw, b.raw, c.raw, table)};
    } else {
        return Vector{_mm512_ternarylogic_epi32(a.raw, b.raw, c.raw, table)};
    }
#else
    constexpr unsigned without_a = table & 0xFU;
    constexpr unsigned change = without_a ^ (table >> 4U);
    return hn::Xor(small_gate<without_a>(b, c), hn::And(a, small_gate<change>(b, c)));
#endif
}

/// The word that starts `bits` into `low` and goes on into `high`.
template <int bits, class Vector>
HWY_INLINE Vector straddle(Vector low, Vector high) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
    return Vector{_mm512_shrdi_epi32(low.raw, high.raw, bits)};
#else
    return hn::Or(hn::ShiftRight<bits>(low), hn::ShiftLeft<word_bits - bits>(high));
#endif
}

constexpr GateTable parity = 0x96;
constexpr GateTable majority = 0xE8;
constexpr GateTable choice = 0xCA;

/// The sum of three cells in a line.
template <class Vector>
struct RowSums {
    Vector ones;
    Vector twos;
};

template <class Vector>
HWY_INLINE RowSums<Vector> sum_of(Vector a, Vector b, Vector c) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return {gate<parity>(a, b, c), gate<majority>(a, b, c)};
#else
    const Vector either = hn::Xor(b, c);
    return {hn::Xor(a, either), hn::Or(hn::And(b, c), hn::And(a, either))};
#endif
}

/// For vectors in which each lane is a row.
template <class Vector>
HWY_INLINE RowSums<Vector> sums_along(Vector cells) {
    return sum_of(cells, hn::Add(cells, cells), hn::ShiftRight<1>(cells));
}

/// The live cells of each 3x3 block: ones + 2 * (carry + twos) + 4 * fours.
template <class Vector>
struct BlockTotal {
    Vector ones;
    Vector carry;
    Vector twos;
    Vector fours;
};

template <class Vector>
HWY_INLINE BlockTotal<Vector> total_of(const RowSums<Vector>& a, const RowSums<Vector>& b,
                                       const RowSums<Vector>& c) {
    const auto [ones, carry] = sum_of(a.ones, b.ones, c.ones);
    const auto [twos, fours] = sum_of(a.twos, b.twos, c.twos);
    return {ones, carry, twos, fours};
}

/// A cell lives if its 3x3 block has three live cells, or four with its own.
template <class Vector>
HWY_INLINE Vector lives_in_life(const BlockTotal<Vector>& total, Vector cells) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    // A search over all circuits of three gates found this one.
    const Vector first = gate<0x16>(total.ones, total.carry, total.fours);
    const Vector second = gate<0xD6>(total.twos, total.fours, first);
    return gate<0x54>(total.ones, cells, second);
#else
    // Three has an odd number of pairs, and no four. Four has two pairs, or one four.
    const auto& [ones, carry, twos, fours] = total;
    const Vector odd_pairs = hn::Xor(carry, twos);
    const Vector three = hn::AndNot(fours, odd_pairs);
    const Vector four = hn::AndNot(odd_pairs, hn::And(hn::Xor(carry, fours), cells));
    return hn::Or(hn::And(ones, three), hn::AndNot(ones, four));
#endif
}

} // namespace tessera::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
