#include "engines/cpu/instruction_sets.hpp"

#include "engines/cpu/kernels.hpp"

#include <bit>
#include <cstring>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/cpu/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engines/cpu/vector_gates.hpp"

// A sanitizer takes tens of gigabytes to instrument a function with 256 gates inlined in it.
#ifdef TESSERA_SANITIZED
#define GATE_INLINING HWY_NOINLINE
#else
#define GATE_INLINING HWY_INLINE
#endif

HWY_BEFORE_NAMESPACE();
namespace tessera::cpu::HWY_NAMESPACE {
namespace {

static_assert(std::endian::native == std::endian::little, "windows start half a word early");

constexpr hn::CappedTag<Word, line_words> tag;
using Vector = hn::Vec<decltype(tag)>;
constexpr std::ptrdiff_t lanes = hn::MaxLanes(tag);
constexpr std::ptrdiff_t row_words = line_words;
constexpr std::size_t halo_bytes = max_halo / 8;

template <unsigned table>
void gate_loop(const Word* a, const Word* b, const Word* c, Word* out, int rows) {
    for (std::ptrdiff_t at = 0; at < rows * row_words; at += lanes) {
        hn::Store(gate<table>(hn::Load(tag, a + at), hn::Load(tag, b + at), hn::Load(tag, c + at)),
                  tag, out + at);
    }
}

void shift(const Word* in, int columns, Word* out, int rows) {
    const Word* low = columns < 0 ? in - 1 : in;
    const int bits = columns < 0 ? columns + word_bits : columns;
    for (std::ptrdiff_t at = 0; at < rows * row_words; at += lanes) {
        hn::Store(hn::Or(hn::ShiftRightSame(hn::LoadU(tag, low + at), bits),
                         hn::ShiftLeftSame(hn::LoadU(tag, low + at + 1), word_bits - bits)),
                  tag, out + at);
    }
}

/// Rows that `count` keeps in registers at once, to share the cost of choosing the rule's gates.
constexpr int batch_rows = lanes == line_words ? 4 : 2;
using Batch = Vector[batch_rows]; // NOLINT(modernize-avoid-c-arrays): keeps the vectors' alignment

template <unsigned table>
GATE_INLINING void gate_in_place(Batch& a, const Batch& b, const Batch& c) {
    a[0] = gate<table>(a[0], b[0], c[0]);
    a[1] = gate<table>(a[1], b[1], c[1]);
    if constexpr (batch_rows == 4) {
        a[batch_rows - 2] = gate<table>(a[batch_rows - 2], b[batch_rows - 2], c[batch_rows - 2]);
        a[batch_rows - 1] = gate<table>(a[batch_rows - 1], b[batch_rows - 1], c[batch_rows - 1]);
    }
}

/// A gate's table is part of its instruction. Jumping to the right one, which the processor
/// predicts, gives every rule the speed of code that was written for it.
HWY_INLINE void gate_in_place(GateTable table, Batch& a, const Batch& b, const Batch& c) {
    // clang-format off
#define CASE_1(n) case n: return gate_in_place<n>(a, b, c);
#define CASE_4(n) CASE_1(n) CASE_1((n) + 1) CASE_1((n) + 2) CASE_1((n) + 3)
#define CASE_16(n) CASE_4(n) CASE_4((n) + 4) CASE_4((n) + 8) CASE_4((n) + 12)
#define CASE_64(n) CASE_16(n) CASE_16((n) + 16) CASE_16((n) + 32) CASE_16((n) + 48)
    switch (table) { CASE_64(0) CASE_64(64) CASE_64(128) CASE_64(192) default: return; }
    // clang-format on
}

/// A row's cells, and the sum of each with its left and right neighbours.
struct RowSum {
    Vector cells;
    Vector ones;
    Vector twos;
};

HWY_INLINE RowSum row_sum(const Word* row) {
    const Vector cells = hn::Load(tag, row);
    const Vector left = straddle<word_bits - 1>(hn::LoadU(tag, row - 1), cells);
    const Vector right = straddle<1>(cells, hn::LoadU(tag, row + 1));
    const auto [ones, twos] = sum_of(cells, left, right);
    return {cells, ones, twos};
}

template <bool with_inversions>
HWY_INLINE void count_column(CountTables tables, const Word* in, Word* out, int rows) {
    const Vector invert_dead = hn::Set(tag, tables.invert_when_surrounded[0] ? ~Word{0} : 0);
    const Vector invert_alive = hn::Set(tag, tables.invert_when_surrounded[1] ? ~Word{0} : 0);
    RowSum top = row_sum(in);
    RowSum middle = row_sum(in + row_words);
    for (std::ptrdiff_t first = 2; first < rows; first += batch_rows) {
        Batch centre;
        Batch ones;
        Batch pairs_are_odd;
        Batch if_odd;
        Batch if_even;
        Batch inversion;
#pragma GCC unroll 4
        for (int row = 0; row < batch_rows; ++row) {
            const RowSum bottom = row_sum(in + (first + row) * row_words);
            const auto [low, carry] = sum_of(top.ones, middle.ones, bottom.ones);
            const auto [twos, fours] = sum_of(top.twos, middle.twos, bottom.twos);
            centre[row] = middle.cells;
            ones[row] = low;
            pairs_are_odd[row] = hn::Xor(carry, twos);
            if_odd[row] = fours;
            if_even[row] = hn::Xor(carry, fours);
            if constexpr (with_inversions) {
                const Vector surrounded =
                    gate<0x90>(gate<0x80>(carry, twos, fours), ones[row], centre[row]);
                inversion[row] =
                    hn::And(surrounded, gate<choice>(centre[row], invert_alive, invert_dead));
            }
            top = middle;
            middle = bottom;
        }
        gate_in_place(tables.odd_pairs, if_odd, centre, ones);
        gate_in_place(tables.even_pairs, if_even, centre, ones);
#pragma GCC unroll 4
        for (int row = 0; row < batch_rows; ++row) {
            Vector next = gate<choice>(pairs_are_odd[row], if_odd[row], if_even[row]);
            if constexpr (with_inversions) {
                next = hn::Xor(next, inversion[row]);
            }
            hn::Store(next, tag, out + (first + row) * row_words);
        }
    }
}

void count(const CountTables& tables, const Word* in, Word* out, int rows) {
    for (std::ptrdiff_t lane = 0; lane < row_words; lane += lanes) {
        if (tables.invert_when_surrounded[0] || tables.invert_when_surrounded[1]) {
            count_column<true>(tables, in + lane, out + lane, rows);
        } else {
            count_column<false>(tables, in + lane, out + lane, rows);
        }
    }
}

void keep(const Word* mask, Word* window, int rows) {
    for (std::ptrdiff_t lane = 0; lane < row_words; lane += lanes) {
        const Vector kept = hn::LoadU(tag, mask + lane);
        for (std::ptrdiff_t at = lane; at < rows * row_words; at += row_words) {
            hn::Store(hn::And(hn::Load(tag, window + at), kept), tag, window + at);
        }
    }
}

void load(const Word* left, const Word* strip, const Word* right, Word* window, int rows) {
    for (std::ptrdiff_t at = 0; at < rows * row_words; at += row_words) {
        // Reading half a word early brings in the spare, zero word of the line before.
        const auto* line = reinterpret_cast<const std::byte*>(strip + at) - halo_bytes;
        for (std::ptrdiff_t lane = 0; lane < row_words; lane += lanes) {
            Vector cells;
            std::memcpy(&cells, line + lane * word_bits / 8, sizeof cells);
            hn::Store(cells, tag, window + at + lane);
        }
        const auto left_halo = static_cast<std::uint16_t>(left[at + strip_words - 1] >> max_halo);
        auto* row = reinterpret_cast<std::byte*>(window + at);
        std::memcpy(row, &left_halo, halo_bytes);
        std::memcpy(row + row_words * sizeof(Word) - halo_bytes, right + at, halo_bytes);
    }
}

void store(const Word* window, const Word* mask, Word* strip, int rows, Word* changes) {
    for (std::ptrdiff_t lane = 0; lane < row_words; lane += lanes) {
        const Vector real = hn::LoadU(tag, mask + lane);
        Vector changed = hn::LoadU(tag, changes + lane);
        for (std::ptrdiff_t at = lane; at < rows * row_words; at += row_words) {
            const Vector old = hn::Load(tag, strip + at);
            const Vector next =
                straddle<max_halo>(hn::Load(tag, window + at), hn::LoadU(tag, window + at + 1));
            const Vector difference = hn::And(hn::Xor(old, next), real);
            changed = hn::Or(changed, difference);
            hn::Store(hn::Xor(old, difference), tag, strip + at);
        }
        hn::StoreU(changed, tag, changes + lane);
    }
}

template <unsigned... tables>
constexpr Kernels make_kernels(std::integer_sequence<unsigned, tables...> /*all*/) {
    return {{gate_loop<tables>...}, shift, count, keep, load, store};
}

const Kernels* target_kernels() {
    static constexpr Kernels all = make_kernels(std::make_integer_sequence<unsigned, 256>{});
    return &all;
}

} // namespace
} // namespace tessera::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tessera::cpu {

const Kernels& kernels() {
    return *TESSERA_DISPATCH(target_kernels)();
}

} // namespace tessera::cpu
#endif
