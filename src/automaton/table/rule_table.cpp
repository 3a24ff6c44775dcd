#include "automaton/table/rule_table.hpp"

namespace tessera {

RuleTable::RuleTable(std::string name, std::string text, Definition definition, StateStyle style)
    : name_{std::move(name)}, text_{std::move(text)}, definition_{std::move(definition)},
      style_{std::move(style)} {}

int RuleTable::states() const {
    return std::visit([](const auto& definition) { return definition.states; }, definition_);
}

const std::vector<std::size_t>& RuleTable::cells() const {
    if (formula() != nullptr) {
        return formula()->cells;
    }
    return transitions() != nullptr ? transitions()->cells
                                    : std::get<DecisionTree>(definition_).order;
}

Neighbourhood RuleTable::neighbourhood() const {
    if (cells().size() == 7) {
        return Neighbourhood::hexagonal;
    }
    return cells().size() == 9 ? Neighbourhood::moore : Neighbourhood::von_neumann;
}

State RuleTable::next(const NineCells& cells) const {
    if (formula() != nullptr) {
        return formula()->decide(cells).next;
    }
    if (transitions() == nullptr) {
        return std::get<DecisionTree>(definition_).next(cells);
    }
    const TransitionList::Transition* match = transitions()->first_match(cells);
    return match != nullptr ? match->output : cells[centre_cell];
}

const DecisionTree* RuleTable::tree() const {
    if (const auto* given = std::get_if<DecisionTree>(&definition_)) {
        return given;
    }
    std::call_once(compiled_, [this] {
        tree_ = formula() != nullptr ? tree_of(*formula()) : tree_of(*transitions());
    });
    return tree_ ? &*tree_ : nullptr;
}

bool same_text(const RuleTable* one, const RuleTable* other) {
    return one == other || (one != nullptr && other != nullptr && one->name() == other->name() &&
                            one->text() == other->text());
}

Rule rule_of(std::shared_ptr<const RuleTable> table) {
    BlockRule transition{table->neighbourhood()};
    for (Block block = 0; table->states() == 2 && block < block_count; ++block) {
        NineCells cells{};
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            cells[cell] = (block >> (cells.size() - 1 - cell)) & 1U;
        }
        transition.lives[block] = table->next(cells) == 1;
    }
    return {transition, table->states(), Marking::none, std::move(table)};
}

} // namespace tessera
