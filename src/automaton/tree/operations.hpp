#pragma once

// Each of these takes time by the number of distinct nodes that it meets, not by their area.

#include "automaton/cells.hpp"
#include "automaton/tree/node_store.hpp"

namespace tessera::tree {

/// The same cells in a tree one level higher, and in the lowest that holds them.
[[nodiscard]] Tree raised(NodeStore& store, Tree tree);
[[nodiscard]] Tree lowest(NodeStore& store, Tree tree);

/// Builds a tree in `to` from one in `from`. Each leaf goes through `change`, if there is one.
using LeafChange = std::function<Leaf(const Leaf&)>;
[[nodiscard]] Tree copied(const NodeStore& from, Tree tree, NodeStore& to,
                          const LeafChange& change = {});

[[nodiscard]] Tree overlaid(NodeStore& store, Tree below, Tree above);
/// Without the cells that are non-zero in `erased`.
[[nodiscard]] Tree without(NodeStore& store, Tree tree, Tree erased);
[[nodiscard]] Tree inside(NodeStore& store, Tree tree, const Rect& region);
[[nodiscard]] Tree outside(NodeStore& store, Tree tree, const Rect& region);

/// The cells must stay within `everywhere`.
[[nodiscard]] Tree translated(NodeStore& store, Tree tree, Point offset);
[[nodiscard]] Tree mirrored(NodeStore& store, Tree tree, Mirror mirror);

/// Which cells of a leaf are non-zero.
[[nodiscard]] LeafPlane occupancy(const Leaf& leaf);
[[nodiscard]] State state_at(const Leaf& leaf, Point cell);

} // namespace tessera::tree
