#include "automaton/table/decision_tree.hpp"

#include <algorithm>

namespace tessera {

std::vector<std::vector<DecisionTree::Node>> DecisionTree::levels() const {
    std::vector<std::vector<Node>> found(order.size());
    std::vector<Node> reached{root};
    for (std::vector<Node>& level : found) {
        std::ranges::sort(reached);
        std::ranges::unique_copy(reached, std::back_inserter(level));
        std::erase(level, 0);
        reached.clear();
        for (const Node node : level) {
            std::ranges::unique_copy(children(node), std::back_inserter(reached));
        }
    }
    return found;
}

TreeBuilder::TreeBuilder(int states, std::vector<std::size_t> order)
    : tree_{.states = states, .order = std::move(order)} {
    node(std::u32string(static_cast<std::size_t>(states), 0));
}

DecisionTree::Node TreeBuilder::node(const std::u32string& entries) {
    const auto [found, is_new] =
        made_.try_emplace(entries, static_cast<DecisionTree::Node>(tree_.entries.size()));
    if (is_new) {
        tree_.entries.insert(tree_.entries.end(), entries.begin(), entries.end());
    }
    return found->second;
}

DecisionTree TreeBuilder::finish(DecisionTree::Node root) {
    tree_.root = root;
    return std::move(tree_);
}

} // namespace tessera
