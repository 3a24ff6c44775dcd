#include "engines/circuit/family_gates.hpp"

#include <unordered_map>

namespace tessera {
namespace {

using Node = DecisionTree::Node;

/// For each entry of a node but 0, the states that lead to it.
std::map<std::uint32_t, StateSet> branches_of(const DecisionTree& tree, Node node) {
    std::map<std::uint32_t, StateSet> branches;
    for (std::size_t state = 0; const std::uint32_t entry : tree.children(node)) {
        if (entry != 0) {
            branches[entry].set(state);
        }
        ++state;
    }
    return branches;
}

/// The states that neighbours count in, if the tree only tells those from the rest, as WireWorld
/// does with its electron heads.
std::optional<StateSet> counted_states(const DecisionTree& tree) {
    std::optional<StateSet> counted;
    const std::vector<std::vector<Node>> levels = tree.levels();
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (const Node node :
             tree.order[level] != centre_cell ? levels[level] : std::vector<Node>{}) {
            const std::span<const std::uint32_t> entries = tree.children(node);
            StateSet others;
            for (std::size_t state = 0; state < entries.size(); ++state) {
                others[state] = entries[state] != entries[0];
            }
            const auto branches = branches_of(tree, node);
            const bool two_ways =
                branches.size() + (std::ranges::count(entries, 0) > 0 ? 1 : 0) == 2;
            if (others.any() && (!two_ways || counted.value_or(others) != others)) {
                return std::nullopt;
            }
            counted = others.any() ? others : counted;
        }
    }
    return counted;
}

/// For each bit of a centre's state, the blocks in which it flips, if live cells stand for
/// `counted`.
std::vector<BlockRule> flips_of(const DecisionTree& tree, State centre, State counted,
                                std::size_t bits) {
    std::vector<BlockRule> flips(bits);
    for (Block block = 0; block < block_count; ++block) {
        NineCells cells{};
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            cells[cell] = ((block >> (cells.size() - 1 - cell)) & 1U) != 0 ? counted : 0;
        }
        cells[centre_cell] = centre;
        for (std::size_t bit = 0; bit < bits; ++bit) {
            flips[bit].lives[block] = ((tree.next(cells) ^ centre) >> bit) % 2 == 1;
        }
    }
    return flips;
}

/// The next state, where each state's fate is a rule of two states over the counted ones.
/// Empty if there are many such rules.
WireNumber next_by_counting(CircuitBuilder& builder, const DecisionTree& tree,
                            const StateGates& states, const StateSet& counted) {
    constexpr std::size_t most_rules = 6;
    State example = 0;
    while (!counted[example]) {
        ++example;
    }
    WireNumber changes(states.bits().size(), CircuitBuilder::zero);
    std::array<std::unordered_map<std::bitset<block_count>, Wire>, 2> made;
    for (int centre = 0; centre < tree.states; ++centre) {
        const std::vector<BlockRule> flips =
            flips_of(tree, static_cast<State>(centre), example, changes.size());
        const bool counts = counted[static_cast<std::size_t>(centre)];
        for (std::size_t bit = 0; bit < flips.size(); ++bit) {
            const std::bitset<block_count>& lives = flips[bit].lives;
            Wire flip = lives.all() ? CircuitBuilder::one : CircuitBuilder::zero;
            if (lives.any() && !lives.all()) {
                const auto [found, is_new] = made.at(counts ? 1 : 0).try_emplace(lives);
                if (made[0].size() + made[1].size() > most_rules) {
                    return {};
                }
                flip = found->second =
                    is_new ? lives_wire(builder, flips[bit], states.in(counted), counts)
                           : found->second;
            }
            changes[bit] = builder.either(
                changes[bit], builder.both(flip, states.at(states.in({centre}), centre_cell)));
        }
    }
    for (std::size_t bit = 0; bit < changes.size(); ++bit) {
        changes[bit] = builder.differ(changes[bit], states.at(states.bits()[bit], centre_cell));
    }
    return changes;
}

/// The next state. Each node has a wire that is set in the cells whose walk passes it.
WireNumber next_by_paths(CircuitBuilder& builder, const DecisionTree& tree,
                         const StateGates& states) {
    std::map<std::uint32_t, Wire> reached{{tree.root, CircuitBuilder::one}};
    for (const std::size_t cell : tree.order) {
        // Nodes that go the same way on the same states share the question.
        std::map<std::pair<std::uint32_t, Wire>, Wire> askers;
        for (const auto& [node, passes] : reached) {
            for (const auto& [entry, set] : branches_of(tree, node)) {
                // A question and its opposite share one wire, and so the words that remember it.
                const Wire question = set[0] ? builder.invert(states.at(states.in(~set), cell))
                                             : states.at(states.in(set), cell);
                Wire& any = askers[{entry, question}];
                any = builder.either(any, passes);
            }
        }
        reached.clear();
        for (const auto& [branch, passes] : askers) {
            Wire& any = reached[branch.first];
            any = builder.either(any, builder.both(passes, branch.second));
        }
    }
    WireNumber next(states.bits().size(), CircuitBuilder::zero);
    Wire decided = CircuitBuilder::zero;
    for (const auto& [outcome, happens] : reached) {
        decided = builder.either(decided, happens);
        for (std::size_t bit = 0; bit < next.size(); ++bit) {
            next[bit] =
                ((outcome - 1) >> bit) % 2 == 1 ? builder.either(next[bit], happens) : next[bit];
        }
    }
    for (std::size_t bit = 0; bit < next.size(); ++bit) {
        next[bit] = builder.either(
            next[bit], builder.but_not(states.at(states.bits()[bit], centre_cell), decided));
    }
    return next;
}

} // namespace

bool suits_gates(const DecisionTree& tree) {
    // A branch takes about two gates, and its question some more.
    constexpr std::size_t most_branches = 320;
    if (tree.entries.size() > most_branches * static_cast<std::size_t>(tree.states)) {
        return false;
    }
    std::size_t branches = 0;
    for (const std::vector<Node>& level : tree.levels()) {
        for (const Node node : level) {
            branches += branches_of(tree, node).size();
        }
    }
    return branches <= most_branches;
}

WireNumber table_wires(CircuitBuilder& builder, const DecisionTree& tree,
                       const StateGates& states) {
    const std::optional<StateSet> counted = counted_states(tree);
    WireNumber next = counted ? next_by_counting(builder, tree, states, *counted) : WireNumber{};
    return next.empty() ? next_by_paths(builder, tree, states) : next;
}

} // namespace tessera
