#pragma once

#include "automaton/tree/summaries.hpp"

#include <mutex>
#include <optional>

namespace tessera {

/// The cells of a tree, with a store that holds its nodes and no others. It never changes, so any
/// number of Cells and threads can share it.
class CellTree {
public:
    CellTree(const tree::NodeStore& from, tree::Tree source);

    [[nodiscard]] const tree::NodeStore& store() const { return store_; }
    [[nodiscard]] tree::Tree root() const { return root_; }
    [[nodiscard]] const tree::Summary& summary() const { return summary_; }

    [[nodiscard]] State at(Point cell) const;
    /// Throws InputError if there are too many to hold.
    [[nodiscard]] Cells expanded() const;
    /// The same, kept for as long as this is.
    [[nodiscard]] const Cells::Chunks& chunks() const;

private:
    tree::NodeStore store_;
    tree::Tree root_;
    tree::Summary summary_;
    mutable std::mutex mutex_;
    mutable std::optional<Cells> expanded_;
};

namespace tree {

/// The store must have planes enough.
[[nodiscard]] Tree tree_of(const Cells& cells, NodeStore& store);
/// Few cells come as chunks, and many as a tree of their own.
[[nodiscard]] Cells cells_of(const NodeStore& store, Tree tree);
/// How many bits the states of the cells need, and at least one.
[[nodiscard]] int planes_of(const Cells& cells);

} // namespace tree

} // namespace tessera
