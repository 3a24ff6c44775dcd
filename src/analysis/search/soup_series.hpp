#pragma once

#include "analysis/census/cell_list.hpp"
#include "analysis/search/symmetry.hpp"
#include "automaton/pattern.hpp"

#include <string>

namespace tessera {

using SoupNumber = std::int64_t;
/// Every program that reads JSON keeps numbers up to here exact.
constexpr SoupNumber max_soup_number = SoupNumber{1} << 53U;

/// The numbered soups that Catagolue makes from a seed, under one rule.
struct SoupSeries {
    Rule rule;
    std::string seed;
    Symmetry symmetry = symmetries().front();

    /// The SHA-256 of the seed followed by the number in decimal, highest bit first, row by row.
    [[nodiscard]] CellList soup(SoupNumber number) const;
    /// The same, named and ready to run.
    [[nodiscard]] Pattern pattern(SoupNumber number) const;
    /// Such as `B3/S23, C1, seed "tessera"`.
    [[nodiscard]] std::string in_words() const;

    bool operator==(const SoupSeries&) const = default;
};

} // namespace tessera
