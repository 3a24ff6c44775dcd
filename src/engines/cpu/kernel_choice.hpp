#pragma once

#include "automaton/rule.hpp"

namespace tessera::cpu {

/// The ways in which the processor steps cells.
enum class Kernel {
    life,   ///< Adders, and the three gates of B3/S23.
    totals, ///< The same adders, for any rule that counts its eight neighbours.
    lookup, ///< Byte shuffles in the table of 512 bits that any other nearest-neighbour rule is.
    gates,  ///< A circuit, for marks and small rule tables.
    tree,   ///< A walk down a rule table's decision tree, cell by cell.
    sums,   ///< Differences of running sums, for range rules.
};

/// Empty unless cells live by which of their nearest neighbours are alive.
[[nodiscard]] std::optional<BlockRule> as_block_rule(const Rule& phase);

/// The fastest for one of a rule's Phases. This may have to compile a table's tree.
[[nodiscard]] Kernel kernel_for(const Rule& phase);

/// A nearest-neighbour rule whose cells live, die and age, as its kernel takes it. Nothing in it
/// takes long to work out, so a rule steps at once.
struct NearRule {
    /// The rule is one of the Phases of a rule, and as_block_rule takes it.
    explicit NearRule(const Rule& phase);

    Kernel kernel;
    int states;
    int planes;
    /// For each total of the 3x3 block, and a dead or a live centre: all ones if the centre lives.
    std::array<std::array<std::uint32_t, 2>, 10> by_total{};
    /// A row of a block is three bits, with the west lowest. The row above and, over that, the
    /// middle one pick a byte, and the row below a bit.
    alignas(64) std::array<std::uint8_t, 64> by_block{};
    /// The same upside down: the middle row and, over that, the one below pick the byte.
    alignas(64) std::array<std::uint8_t, 64> by_lower_rows{};
};

} // namespace tessera::cpu
