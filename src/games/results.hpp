#pragma once

#include "games/calendar.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace tessera::games {

/// What the player has done without help in one mode. `Kind` is as for a Session.
template <class Kind>
struct Results {
    static constexpr std::size_t most_entries = 10;
    static constexpr std::size_t most_latest = 5;

    struct Entry {
        typename Kind::Record record;
        std::uint64_t seed = 0;
        Day day = 0;
        /// As they are saved. Empty in the results of versions that did not keep them.
        std::string moves;

        bool operator==(const Entry&) const = default;
    };

    struct Daily {
        typename Kind::Record record;
        /// It was begun on its own day.
        bool on_time = false;

        bool operator==(const Daily&) const = default;
    };

    std::uint64_t started = 0;
    std::uint64_t won = 0;
    /// The games that ended with a result, and the sum of their Kind::points.
    std::uint64_t finished = 0;
    std::uint64_t points = 0;
    /// The best of those, best first. Of equals, the earlier is ahead.
    std::vector<Entry> best;
    /// The last few of them, in the order of play.
    std::vector<typename Kind::Record> latest;
    /// The days whose deal was played to a result.
    std::map<Day, Daily> dailies;

    void add_finished(const Entry& entry) {
        ++finished;
        points += Kind::points(entry.record);
        best.insert(std::ranges::upper_bound(best, entry.record, Kind::is_better, &Entry::record),
                    entry);
        best.resize(std::min(best.size(), most_entries));
        latest.push_back(entry.record);
        if (latest.size() > most_latest) {
            latest.erase(latest.begin());
        }
    }

    bool operator==(const Results&) const = default;
};

} // namespace tessera::games
