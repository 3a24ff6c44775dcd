#include "automaton/table/formula.hpp"

#include <algorithm>

namespace tessera {
namespace {

class FormulaTreeMaker {
public:
    explicit FormulaTreeMaker(const Formula& formula)
        : formula_{formula}, builder_{formula.states, formula.cells} {}

    DecisionTree run() {
        std::u32string by_centre;
        for (int centre = 0; centre < formula_.states; ++centre) {
            block_[centre_cell] = static_cast<State>(centre);
            sort_states();
            by_centre += node_at(1);
        }
        return builder_.finish(builder_.node(by_centre));
    }

private:
    void sort_states() {
        for (const std::size_t cell : formula_.cells) {
            std::vector<int> kinds;
            lowest_alike_[cell].clear();
            for (int state = 0; state < formula_.states; ++state) {
                kinds.push_back(formula_.kind_of ? formula_.kind_of(block_[centre_cell], cell,
                                                                    static_cast<State>(state))
                                                 : state);
                lowest_alike_[cell].push_back(
                    static_cast<State>(std::ranges::find(kinds, kinds.back()) - kinds.begin()));
            }
        }
    }

    /// A node; or the outcome, once every cell has a state.
    char32_t node_at(std::size_t level) {
        if (level == formula_.cells.size()) {
            const State next = formula_.decide(block_).next;
            return next != block_[centre_cell] ? next + 1U : 0;
        }
        const std::size_t cell = formula_.cells[level];
        std::u32string entries;
        for (const State lowest : lowest_alike_[cell]) {
            block_[cell] = lowest;
            entries += lowest < entries.size() ? entries[lowest] : node_at(level + 1);
        }
        return builder_.node(entries);
    }

    const Formula& formula_;
    TreeBuilder builder_;
    NineCells block_{};
    /// For each cell and each state, the lowest state of the same kind.
    std::array<std::vector<State>, 9> lowest_alike_;
};

} // namespace

DecisionTree tree_of(const Formula& formula) {
    return FormulaTreeMaker{formula}.run();
}

} // namespace tessera
