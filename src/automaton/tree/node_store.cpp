#include "automaton/tree/node_store.hpp"

namespace tessera::tree {

NodeStore::NodeStore(int planes, std::size_t max_bytes) : planes_{planes}, max_bytes_{max_bytes} {
    tables_[leaf_level] = std::make_unique<NodeTable>(leaf_words(), leaf_words());
    std::generate(tables_.begin() + chunk_level, tables_.end(),
                  [] { return std::make_unique<NodeTable>(4, 4 + spare_words); });
}

std::size_t NodeStore::default_max_bytes() {
    return platform::memory_limit() / 4;
}

std::size_t NodeStore::bytes() const {
    std::size_t total = 0;
    for (int level = leaf_level; level <= top_level; ++level) {
        total += sizeof(NodeTable) + table(level).bytes();
    }
    return total;
}

NodeId NodeStore::add(int level, const std::uint32_t* key, std::size_t words) {
    if (std::none_of(key, key + words, std::identity{})) {
        return 0;
    }
    if (++additions_ % 256 == 0 && bytes() > max_bytes_) {
        throw StoreFull{"the pattern needs more than the {} MiB of memory that it may have",
                        max_bytes_ >> 20U};
    }
    return table(level).intern(key, words, NodeTable::hash(key, words), Worker::first);
}

NodeId NodeStore::add_leaf(const Leaf& leaf) {
    return add(leaf_level, reinterpret_cast<const std::uint32_t*>(&leaf), leaf_words());
}

NodeId NodeStore::add_branch(int level, const Quarters& quarters) {
    return add(level, quarters.data(), quarters.size());
}

Leaf NodeStore::leaf(NodeId id) const {
    Leaf leaf{};
    std::memcpy(&leaf, table(leaf_level).record(id), leaf_words() * sizeof(std::uint32_t));
    return leaf;
}

} // namespace tessera::tree
