#pragma once

#include "automaton/rule.hpp"

namespace tessera {

/// The counts from 0 to `most` at which `holds` does.
template <class Holds>
[[nodiscard]] std::vector<Interval> intervals_where(int most, Holds holds) {
    std::vector<Interval> intervals;
    for (int count = 0; count <= most; ++count) {
        if (!holds(count)) {
            continue;
        }
        if (intervals.empty() || intervals.back().high != count - 1) {
            intervals.push_back({count, count});
        }
        intervals.back().high = count;
    }
    return intervals;
}

} // namespace tessera
