#pragma once

#include "analysis/census/form_cache.hpp"

namespace tessera {

/// What one generation is made of.
struct Survey {
    /// Groups of objects that each repeat. Those that keep their distance never touch.
    std::vector<PlacedForm> groups;
    /// The cells that belong to nothing that repeats.
    CellList unknown;
    /// The rule's interaction_range.
    Coordinate range = 0;

    /// In how many generations, at the earliest, a ship comes near something else; empty if never.
    /// Encounters that begin before `from` do not count.
    [[nodiscard]] std::optional<Generation> next_encounter(Generation from = 0) const;
    /// The groups taken apart.
    [[nodiscard]] std::vector<PlacedForm> objects() const;
};

/// How a survey goes on after it has met something that does not repeat.
enum class OnUnknown { give_up, carry_on };

/// Most periods divide this.
constexpr Generation quick_period = 24;

/// Recognises the clusters of an even generation, with periods up to `max_period`.
[[nodiscard]] Survey survey(std::vector<CellList> clusters, Generation max_period,
                            OnUnknown on_unknown, FormCache& forms);

/// Finds the objects of low period that stand alone, and most others of low period.
[[nodiscard]] Survey quick_survey(const CellList& cells, OnUnknown on_unknown, FormCache& forms);

} // namespace tessera
