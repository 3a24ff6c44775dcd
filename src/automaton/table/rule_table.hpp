#pragma once

#include "automaton/table/formula.hpp"
#include "automaton/table/state_style.hpp"
#include "automaton/table/transition_list.hpp"

#include <mutex>
#include <string>

namespace tessera {

/// What a rule file or a formula defines. It never changes, and rules share it between threads.
class RuleTable {
public:
    using Definition = std::variant<TransitionList, DecisionTree, Formula>;

    /// `text` is the whole file, which a saved world carries along. A formula has none.
    RuleTable(std::string name, std::string text, Definition definition, StateStyle style);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const StateStyle& style() const { return style_; }
    [[nodiscard]] int states() const;
    /// The cells that matter, the centre among them.
    [[nodiscard]] const std::vector<std::size_t>& cells() const;
    [[nodiscard]] Neighbourhood neighbourhood() const;

    /// Null unless it is defined so.
    [[nodiscard]] const TransitionList* transitions() const {
        return std::get_if<TransitionList>(&definition_);
    }
    [[nodiscard]] const Formula* formula() const { return std::get_if<Formula>(&definition_); }
    /// The next state of the centre, straight from the definition.
    [[nodiscard]] State next(const NineCells& cells) const;
    /// Null if a table is too intricate to be one. The first call may take a second.
    [[nodiscard]] const DecisionTree* tree() const;

private:
    std::string name_;
    std::string text_;
    Definition definition_;
    StateStyle style_;
    mutable std::once_flag compiled_;
    mutable std::optional<DecisionTree> tree_;
};

/// The rule that runs a table.
[[nodiscard]] Rule rule_of(std::shared_ptr<const RuleTable> table);

} // namespace tessera
