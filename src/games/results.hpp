#pragma once

#include "games/calendar.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tessera::games {

/// What the player has done without help in one mode. `Kind` is as for a Session.
template <class Kind>
struct Results {
    static constexpr std::size_t most_entries = 10;

    struct Entry {
        typename Kind::Record record;
        std::uint64_t seed = 0;
        Day day = 0;

        bool operator==(const Entry&) const = default;
    };

    std::uint64_t started = 0;
    std::uint64_t won = 0;
    /// The games that ended with a result, and the sum of their Kind::points.
    std::uint64_t finished = 0;
    std::uint64_t points = 0;
    /// The best of those, best first. Of equals, the earlier is ahead.
    std::vector<Entry> best;

    void add_finished(const Entry& entry) {
        ++finished;
        points += Kind::points(entry.record);
        best.insert(std::ranges::upper_bound(best, entry.record, Kind::is_better, &Entry::record),
                    entry);
        best.resize(std::min(best.size(), most_entries));
    }

    bool operator==(const Results&) const = default;
};

} // namespace tessera::games
