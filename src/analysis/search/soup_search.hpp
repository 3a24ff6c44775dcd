#pragma once

#include "analysis/search/tally.hpp"

#include <functional>

namespace tessera {

/// Where a soup is cut off. Life's longest-lived soups, of some 50,000 generations, fit.
/// Changing these changes what a search counts, so raise `SearchRecord::version` too.
constexpr SettleLimits soup_limits{
    .generations = 100'000, .population = 50'000, .tiles = 50'000, .work = 4'000'000};

/// How far a search has got, as its file keeps it.
struct SearchRecord {
    /// Records of different versions may count the same soups differently.
    static constexpr int version = 1;

    SoupSeries series;
    SoupTally tally;
    /// The time spent, added up over all runs and parts.
    double seconds = 0;
    /// False if a release that knew no guns and puffers has left soups unresolved. The soups that
    /// it did resolve count the same now.
    bool counts_growth = true;

    [[nodiscard]] double soups_per_second() const {
        return seconds > 0 ? static_cast<double>(tally.soups()) / seconds : 0;
    }
    /// Throws InputError, and changes nothing, if the series differ or a soup is in both.
    void add(const SearchRecord& other);
};

struct SearchOptions {
    /// 0 is one for each core.
    int threads = 0;
    bool stop_if_explosive = true;
};

/// Counts the soups of `wanted` that the record lacks, in order. Those that it has unresolved
/// without `counts_growth` are counted again, if it lists them all. Several times a second it
/// calls `interrupt`, on this thread and with the record up to date.
void search_soups(SearchRecord& record, SoupRange wanted, const SearchOptions& options,
                  const Interrupt& interrupt);

} // namespace tessera
