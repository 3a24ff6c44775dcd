#pragma once

#include "automaton/rule.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace tessera {

/// A function of nine cells as a series of questions: each node picks the next by the state of one
/// cell. Equal nodes are stored once. This is the form in which the fast engines run rule files.
struct DecisionTree {
    /// Where a node's entries start.
    using Node = std::uint32_t;

    /// A tree with more entries than this is not made. They take 16 MiB.
    static constexpr std::size_t max_entries = std::size_t{1} << 22U;

    int states = 2;
    /// The cell that each level asks about, from the root down.
    std::vector<std::size_t> order;
    /// A node has an entry for each state: an outcome at the last level, and above it a node of the
    /// level below. The outcome 0 leaves the centre as it is, and any other is its next state plus
    /// one. Node 0 is all zeros, and so says "no change" at any level.
    std::vector<std::uint32_t> entries;
    Node root = 0;

    [[nodiscard]] std::span<const std::uint32_t> children(Node node) const {
        return std::span{entries}.subspan(node, static_cast<std::size_t>(states));
    }
    [[nodiscard]] State next(const NineCells& cells) const {
        std::uint32_t at = root;
        for (const std::size_t cell : order) {
            at = entries[at + cells[cell]];
        }
        return state_after(at, cells[centre_cell]);
    }
    [[nodiscard]] static State state_after(std::uint32_t outcome, State centre) {
        return outcome != 0 ? static_cast<State>(outcome - 1) : centre;
    }
    /// For each level, the nodes other than 0 that can be reached.
    [[nodiscard]] std::vector<std::vector<Node>> levels() const;
};

/// Makes a tree from its last level up.
class TreeBuilder {
public:
    TreeBuilder(int states, std::vector<std::size_t> order);

    /// Takes an entry for each state.
    DecisionTree::Node node(const std::u32string& entries);
    [[nodiscard]] bool too_large() const {
        return tree_.entries.size() > DecisionTree::max_entries;
    }
    [[nodiscard]] DecisionTree finish(DecisionTree::Node root);

private:
    DecisionTree tree_;
    std::unordered_map<std::u32string, DecisionTree::Node> made_;
};

} // namespace tessera
