#pragma once

#include "automaton/marking.hpp"
#include "automaton/table/decision_tree.hpp"

#include <optional>

namespace tessera {

/// The lines of a rule table, with their bound variables and rotations spelt out. The first
/// transition that matches decides; with none, a cell stays as it is.
struct TransitionList {
    /// A position in `sets`.
    using SetId = std::uint16_t;

    struct Transition {
        /// The states allowed in each of the list's `cells`.
        std::array<SetId, 9> inputs{};
        State output = 0;
        /// Where the rule file has it, from 1.
        int line = 0;
    };

    int states = 2;
    /// The cells that the inputs stand for, the centre first.
    std::vector<std::size_t> cells;
    /// The neighbours may match the inputs in any order.
    bool permutes = false;
    std::vector<StateSet> sets;
    std::vector<Transition> transitions;

    /// Null if none matches.
    [[nodiscard]] const Transition* first_match(const NineCells& block) const;
};

/// The same function as a tree, unless that is too large or would take more than a second to make.
[[nodiscard]] std::optional<DecisionTree> tree_of(const TransitionList& list);

} // namespace tessera
