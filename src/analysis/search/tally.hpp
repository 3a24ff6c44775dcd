#pragma once

#include "analysis/census/settler.hpp"
#include "analysis/search/soup_series.hpp"

#include <map>

namespace tessera {

struct SoupRange {
    SoupNumber first = 0;
    std::int64_t count = 0;

    [[nodiscard]] SoupNumber end() const { return first + count; }
    auto operator<=>(const SoupRange&) const = default;
};

/// How often something happened, and the lowest numbers of the soups in which it did.
struct Occurrences {
    std::int64_t count = 0;
    std::vector<SoupNumber> soups;

    bool operator==(const Occurrences&) const = default;
};

/// What some soups left. However they are divided and added up again, the tally is the same.
struct SoupTally {
    static constexpr std::size_t max_samples = 10;
    static constexpr std::size_t max_listed_unresolved = 10'000;

    /// The soups that are counted: in order, and neither overlapping nor touching.
    std::vector<SoupRange> ranges;
    /// By apgcode.
    std::map<std::string, Occurrences> finds;
    /// Soups that did not settle. None of their objects is counted.
    Occurrences unresolved;

    [[nodiscard]] std::int64_t soups() const;
    [[nodiscard]] std::int64_t objects() const;
    /// Whether most soups did not settle, and not just by the luck of a few.
    [[nodiscard]] bool explosive() const;
    /// The parts of `wanted` that are not counted yet.
    [[nodiscard]] std::vector<SoupRange> missing_from(SoupRange wanted) const;
    /// The most common first.
    [[nodiscard]] std::vector<std::pair<std::string, Occurrences>> ranking() const;

    /// The number must be above all that are counted.
    void add(SoupNumber number, const Ash& ash);
    /// Throws InputError, and changes nothing, if a soup is in both.
    void add(const SoupTally& other);
    /// Takes the unresolved soups out, so that they are missing. False, and nothing changes, if
    /// not all of them are listed.
    bool forget_unresolved();

    bool operator==(const SoupTally&) const = default;
};

} // namespace tessera
