#pragma once

#include "analysis/census/settler.hpp"
#include "automaton/pattern.hpp"

namespace tessera {

/// All the objects that have one apgcode.
struct CensusEntry {
    std::string apgcode;
    /// In reading order.
    std::vector<PlacedForm> objects;
};

struct Census {
    SettleResult ending = SettleResult::settled;
    /// How long the pattern was run.
    Generation watched = 0;
    /// When the objects are where the entries say. If the pattern did not settle that is at its
    /// start, and they are those that would repeat if the rest left them alone.
    Generation generation = 0;
    /// The most common first.
    std::vector<CensusEntry> entries;
    /// Live cells outside all objects, such as those that lean on the edge of a bounded grid.
    std::int64_t unknown_cells = 0;

    [[nodiscard]] std::int64_t objects() const;
};

constexpr Generation default_census_generations = 100'000;
constexpr Generation max_census_generations = 1'000'000'000;
constexpr std::int64_t max_census_population = 10'000'000;

/// Throws InputError, with the reason, unless the rule's objects can be counted.
void require_census_rule(const Rule& marked);

/// Runs a copy of the pattern until it settles, and counts its objects. Throws InputError if the
/// rule or the size rules that out.
[[nodiscard]] Census take_census(const Pattern& pattern, Generation max_generations,
                                 const ProgressListener& listener = keep_going);

/// Why a pattern has no census, such as "it was still changing after 100,008 generations".
[[nodiscard]] std::string why_unsettled(const Census& census);

} // namespace tessera
