#pragma once

#include "engines/hashlife/results.hpp"

#include <span>

namespace tessera::hashlife {

struct Collected {
    std::unique_ptr<tree::NodeStore> store;
    tree::Tree root;
};

/// Copies what is worth keeping to a new store: the root's tree, the nodes `in_use` with their
/// results, and then, until the new store has `wanted_bytes`, results from the highest level down,
/// since those stand for the most work. `from` can still be used. Throws StoreFull if what must be
/// kept is over `most_bytes`, and whatever `poll` throws.
[[nodiscard]] Collected collect(tree::NodeStore& from, tree::Tree root,
                                std::span<const NodeInUse> in_use, std::size_t wanted_bytes,
                                std::size_t most_bytes, const std::function<void()>& poll);

} // namespace tessera::hashlife
