#pragma once

#include "automaton/table/rule_table.hpp"

#include <cstring>

namespace tessera::cpu {

/// RuleTable::next, made fast: by the table's tree, or for want of one by remembering recent
/// answers. Each thread needs a copy.
class TableLookup {
public:
    explicit TableLookup(std::shared_ptr<const RuleTable> table)
        : table_{std::move(table)}, tree_{table_->tree()},
          answers_(tree_ == nullptr ? std::size_t{1} << answer_bits : 0) {}

    [[nodiscard]] const DecisionTree* tree() const { return tree_; }

    State next(const NineCells& cells) {
        if (tree_ != nullptr) {
            return tree_->next(cells);
        }
        std::uint64_t eight = 0;
        std::memcpy(&eight, cells.data(), sizeof eight);
        constexpr std::uint64_t spread = 0x9E3779B97F4A7C15;
        Answer& answer = answers_[((eight * spread + cells.back()) * spread) >> (64 - answer_bits)];
        if (answer.cells != cells) {
            answer = {cells, table_->next(cells)};
        }
        return answer.next;
    }

private:
    static constexpr unsigned answer_bits = 18;

    /// Empty space stays empty, so an unused one is right too.
    struct Answer {
        NineCells cells{};
        State next = 0;
    };

    std::shared_ptr<const RuleTable> table_;
    const DecisionTree* tree_;
    std::vector<Answer> answers_;
};

} // namespace tessera::cpu
