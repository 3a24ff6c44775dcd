#pragma once

#include "automaton/rule.hpp"

namespace tessera::cpu {

/// A range rule's count, as a few look-ups in tables of running sums.
///
/// The first table sums the cells along each row, so a row of the neighbourhood takes a look-up
/// only where its weight changes. The other tables sum the first one down the columns and down both
/// diagonals, so all the look-ups along a straight edge become two. A box then takes four look-ups
/// and a diamond eight, at any range.
struct SumPlan {
    explicit SumPlan(const RangeRule& rule);

    /// Which way each table sums.
    static constexpr std::array<Point, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

    struct Term {
        std::size_t table = 0;
        /// From the cell whose count this is.
        Point offset;
        int weight = 0;
    };

    int range;
    std::vector<Term> terms;
    /// The sums that a dead and a live cell live on.
    std::array<std::vector<Interval>, 2> lives_on;
    /// Tables may wrap round, as long as all possible counts differ in their low bits.
    bool fits_16_bits = false;
};

} // namespace tessera::cpu
