#pragma once

#include "engines/hashlife/results.hpp"

#include <span>

namespace tessera::hashlife {

/// Shrinks a store in place, which gives its nodes new ids. It keeps the root's tree, the nodes
/// `in_use` with their results, and as many other results as fit in `wanted_bytes`: the most used,
/// and of those the newest. If
/// `poll` throws, the store and `root` are whole. Gives roughly the bytes that it had to keep.
std::size_t collect(tree::NodeStore& store, tree::Tree& root, std::span<const NodeInUse> in_use,
                    std::size_t wanted_bytes, const std::function<void()>& poll);

} // namespace tessera::hashlife
