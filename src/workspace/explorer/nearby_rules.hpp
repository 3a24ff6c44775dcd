#pragma once

#include "rules/isotropic.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tessera {

/// A rule that the explorer shows.
struct RuleOffer {
    Rule rule;
    /// What was changed, such as "Born with 6 too", or else the rule's text.
    std::string words;
    /// The arrangement of neighbours that was changed, if it was only one.
    const NeighbourShape* shape = nullptr;
    /// The change is to survival, and not to birth.
    bool alive = false;
};

struct RulePage {
    std::string title;
    std::vector<RuleOffer> offers;
};

/// The rule without marks, if it is a BlockRule. Only such rules can be explored.
[[nodiscard]] std::optional<Rule> explorable(const Rule& rule);

/// The rules that differ in one count, as the Rule page's toggles change it, and under Generations
/// those with one state more or less.
[[nodiscard]] RulePage nearby_by_count(const Rule& rule);
/// The rules that differ in one letter of the isotropic notation, with at most 18 on a page.
[[nodiscard]] std::vector<RulePage> nearby_by_shape(const Rule& rule);

} // namespace tessera
