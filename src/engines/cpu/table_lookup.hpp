#pragma once

#include "automaton/family.hpp"

#include <algorithm>

namespace tessera::cpu {

/// The next state of nine cells under a table or marks, made fast: by the table's tree, or for want
/// of one by remembering recent answers. Each thread needs a copy.
class TableLookup {
public:
    explicit TableLookup(const Rule& phase)
        : rule_{phase}, tree_{phase.table ? phase.table->tree() : nullptr},
          answers_(tree_ == nullptr ? std::size_t{1} << answer_bits : 0) {}

    [[nodiscard]] const DecisionTree* tree() const { return tree_; }

    State next(const NineCells& cells) {
        if (tree_ != nullptr) {
            return tree_->next(cells);
        }
        std::uint64_t eight = 0;
#pragma GCC unroll 8
        for (std::size_t cell = 0; cell < 8; ++cell) {
            eight = eight << 8U | cells[cell];
        }
        constexpr std::uint64_t spread = 0x9E3779B97F4A7C15;
        Answer& answer = answers_[((eight * spread + cells.back()) * spread) >> (64 - answer_bits)];
        if (answer.eight != eight || answer.ninth != cells.back()) {
            answer = {eight, cells.back(), work_out(cells)};
        }
        return answer.next;
    }

    /// Calls `use(next)`. That takes the first of nine cells whose rows are `stride` apart.
    template <std::size_t stride, class Use>
    void with_next(Use use) {
        const std::size_t depth = tree_ != nullptr ? tree_->order.size() : 0;
        if (depth == 5 || depth == 9) {
            depth == 5 ? use(walk<stride, 5>()) : use(walk<stride, 9>());
            return;
        }
        use([this](const State* block) {
            const State* own = block + stride;
            const State* below = own + stride;
            return next({block[0], block[1], block[2], own[0], own[1], own[2], below[0], below[1],
                         below[2]});
        });
    }

private:
    static constexpr unsigned answer_bits = 13;

    /// Empty space stays empty, so an unused one is right too.
    struct Answer {
        std::uint64_t eight = 0;
        State ninth = 0;
        State next = 0;
    };

    [[nodiscard]] State work_out(const NineCells& cells) const;

    /// With the depth known, the processor has several walks under way at once.
    template <std::size_t stride, std::size_t depth>
    [[nodiscard]] auto walk() const {
        std::array<std::size_t, depth> offsets{};
        std::ranges::transform(tree_->order, offsets.begin(),
                               [](std::size_t cell) { return cell / 3 * stride + cell % 3; });
        return [offsets, entries = tree_->entries.data(), root = tree_->root](const State* block) {
            std::uint32_t at = root;
#pragma GCC unroll 9
            for (const std::size_t offset : offsets) {
                at = entries[at + block[offset]];
            }
            return DecisionTree::state_after(at, block[stride + 1]);
        };
    }

    Rule rule_;
    const DecisionTree* tree_;
    std::vector<Answer> answers_;
};

} // namespace tessera::cpu
