#pragma once

// Between bit planes and a byte for each cell, eight cells at a time.

#include "engines/cpu/bitmap.hpp"

#include <cstring>

namespace tessera::cpu {

constexpr std::uint64_t low_bits = 0x0101010101010101;

/// Sets bit `plane` of 32 states from a word of that plane.
inline void add_plane(Word word, std::size_t plane, State* states) {
    for (; word != 0; word >>= 8U, states += 8) {
        // Byte n keeps bit n, and the addition carries that to the byte's top.
        const std::uint64_t picked = ((word & 0xFFU) * low_bits) & 0x8040201008040201;
        std::uint64_t eight = 0;
        std::memcpy(&eight, states, sizeof eight);
        eight |= (((picked + 0x7F * low_bits) >> 7U) & low_bits) << plane;
        std::memcpy(states, &eight, sizeof eight);
    }
}

/// Bit `plane` of 32 states.
[[nodiscard]] inline Word plane_of(const State* states, std::size_t plane) {
    Word word = 0;
    for (std::size_t first = 0; first < word_bits; first += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, states + first, sizeof eight);
        word |= static_cast<Word>((((eight >> plane) & low_bits) * 0x0102040810204080) >> 56U)
                << first;
    }
    return word;
}

} // namespace tessera::cpu
