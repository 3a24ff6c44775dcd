#pragma once

#include "automaton/tree/node_store.hpp"

namespace tessera::hashlife {

/// A node's result is its middle, half as wide, some generations later. A branch of level n keeps
/// two in its spare words.
enum class Result : std::size_t {
    /// After 2^(n-2) generations, the most that the cells around the middle can answer for. Steps
    /// of every size share these.
    full = 4,
    /// After fewer: what is left of the step in hand when the full ones are taken out.
    partial = 5,
};

/// What the word of a result holds: one of these, or `first_known` plus a node's id.
constexpr std::uint32_t unknown = 0;
/// A worker has begun on it. That is only a hint, which a step that is cut short leaves behind.
constexpr std::uint32_t begun = 1;
constexpr std::uint32_t first_known = 2;

/// The top bits of the word count how often it has been of use lately, as far as they go.
constexpr std::uint32_t one_use = tree::NodeTable::most_slots;
constexpr std::uint32_t most_uses = ~std::uint32_t{0} / one_use;

/// 0 if it is not known.
[[nodiscard]] constexpr tree::NodeId result_in(std::uint32_t word) {
    return word >= first_known ? word % one_use - first_known : 0;
}

[[nodiscard]] inline std::uint32_t& result_word(const tree::NodeTable& table, tree::NodeId id,
                                                Result result) {
    return table.record(id)[static_cast<std::size_t>(result)];
}

/// A node that a step in hand still needs.
struct NodeInUse {
    int level = 0;
    tree::NodeId id = 0;
};

} // namespace tessera::hashlife
