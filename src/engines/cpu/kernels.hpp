#pragma once

#include "engines/cpu/bitmap.hpp"

#include <array>

namespace tessera::cpu {

/// Kernels work on windows: rows of 512 cells, one after the other in memory. A row's first cell
/// sees the last one of the row before, which does no harm, because that lies in the halo.
/// They may read one row before the first and touch `kernel_overrun` rows after the last.
constexpr int kernel_overrun = 4;

/// A function of three bits: bit `4a + 2b + c` is its value.
using GateTable = std::uint8_t;

/// A two-state rule that counts the eight nearest cells, in terms of the total of the 3x3 block.
struct CountTables {
    /// For totals of 2 + 4a + c, by the centre b.
    GateTable odd_pairs = 0;
    /// For totals of 4a + c, by the centre b. Totals of 8 and 9 use a = 0 too ...
    GateTable even_pairs = 0;
    /// ... and this says where that is wrong: for a dead and for a live cell among 8 neighbours.
    std::array<bool, 2> invert_when_surrounded{};
};

/// The inner loops, compiled for the best instruction set that this processor has.
struct Kernels {
    using Gate = void (*)(const Word* a, const Word* b, const Word* c, Word* out, int rows);

    /// One loop for each GateTable.
    std::array<Gate, 256> gates;
    /// Each cell of `out` becomes the one `columns` to its right in `in`.
    void (*shift)(const Word* in, int columns, Word* out, int rows);
    /// A whole generation in registers. Like a circuit, it lags: from row 2 on, each row of `out`
    /// is the next state of the row before it in `in`.
    void (*count)(const CountTables& tables, const Word* in, Word* out, int rows);
    /// Kills the cells that are not set in `mask`, one row.
    void (*keep)(const Word* mask, Word* window, int rows);
    /// Fills a window from a strip, with a halo from the strips on either side.
    void (*load)(const Word* left, const Word* strip, const Word* right, Word* window, int rows);
    /// Writes a tile back, where `mask` is set, and adds the bits that changed to `changes`.
    void (*store)(const Word* window, const Word* mask, Word* strip, int rows, Word* changes);
};

[[nodiscard]] const Kernels& kernels();

} // namespace tessera::cpu
