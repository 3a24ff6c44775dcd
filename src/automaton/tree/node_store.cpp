#include "automaton/tree/node_store.hpp"

#include <numeric>

namespace tessera::tree {

namespace {

constexpr int quarter_side = leaf_side / 2;
constexpr int byte_side = 4;

/// Bit n of four becomes the lowest bit of byte n, and the reverse.
constexpr std::uint32_t spread(std::uint32_t bits) {
    return (bits % 16 * 0x00204081U) & 0x01010101U;
}
constexpr std::uint32_t gathered(std::uint32_t bytes) {
    return ((bytes & 0x01010101U) * 0x10204080U) >> 28U;
}

} // namespace

NodeStore::NodeStore(int planes, std::size_t max_bytes, Grain grain, platform::Pooling pooling)
    : planes_{planes}, grain_{grain}, max_bytes_{max_bytes} {
    tables_[lowest_level()] = std::make_unique<NodeTable>(lowest_words(), lowest_words(), pooling);
    std::generate(tables_.begin() + lowest_level() + 1, tables_.end(),
                  [&] { return std::make_unique<NodeTable>(4, 4 + spare_words, pooling); });
}

std::size_t NodeStore::lowest_words() const {
    return grain_ == Grain::bytes ? byte_side
                                  : static_cast<std::size_t>(planes_) << (2 * lowest_level() - 5);
}

std::size_t NodeStore::default_max_bytes() {
    return platform::memory_limit() / 4;
}

std::size_t NodeStore::bytes() const {
    std::size_t total = 0;
    for (int level = lowest_level(); level <= top_level; ++level) {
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

NodeId NodeStore::add_part(int level, Point corner, const Leaf& leaf) {
    std::uint32_t occupied = 0;
    for (int plane = 0; plane < planes_; ++plane) {
        occupied = std::reduce(&leaf[plane][corner.y], &leaf[plane][corner.y] + (1 << level),
                               occupied, std::bit_or{});
    }
    if (occupied >> corner.x << (leaf_side - (1 << level)) == 0) {
        return 0;
    }
    if (level > lowest_level()) {
        const auto part = [&](std::size_t at) {
            return add_part(level - 1, corner + quarter_corner(level, at), leaf);
        };
        return add_branch(level, {part(0), part(1), part(2), part(3)});
    }
    std::array<std::uint32_t, 8 * quarter_side / 2>
        words; // NOLINT(*-member-init): filled as far as is used
    std::fill_n(words.begin(), lowest_words(), 0);
    for (int plane = 0; plane < planes_; ++plane) {
        for (int y = 0; y < 1 << level; ++y) {
            const std::uint32_t row = leaf[plane][corner.y + y] >> corner.x;
            if (grain_ == Grain::bytes) {
                words[y] |= spread(row) << plane;
            } else {
                words[(plane * quarter_side + y) / 2] |= (row & 0xFFFFU) << (y % 2 * quarter_side);
            }
        }
    }
    return add(level, words.data(), lowest_words());
}

void NodeStore::draw_part(int level, NodeId id, Point corner, Leaf& leaf) const {
    const std::uint32_t* words = table(level).record(id);
    if (level > lowest_level()) {
        for (std::size_t at = 0; at < 4; ++at) {
            if (words[at] != 0) {
                draw_part(level - 1, words[at], corner + quarter_corner(level, at), leaf);
            }
        }
        return;
    }
    for (int plane = 0; plane < planes_; ++plane) {
        for (int y = 0; y < 1 << level; ++y) {
            const std::uint32_t row =
                grain_ == Grain::bytes
                    ? gathered(words[y] >> plane)
                    : (words[(plane * quarter_side + y) / 2] >> (y % 2 * quarter_side)) & 0xFFFFU;
            leaf[plane][corner.y + y] |= row << corner.x;
        }
    }
}

NodeId NodeStore::add_leaf(const Leaf& leaf) {
    return grain_ == Grain::whole_leaves
               ? add(leaf_level, reinterpret_cast<const std::uint32_t*>(&leaf), lowest_words())
               : add_part(leaf_level, {}, leaf);
}

NodeId NodeStore::add_branch(int level, const Quarters& quarters) {
    return add(level, quarters.data(), quarters.size());
}

Leaf NodeStore::leaf(NodeId id) const {
    Leaf leaf{};
    if (grain_ == Grain::whole_leaves) {
        std::memcpy(&leaf, table(leaf_level).record(id), lowest_words() * sizeof(std::uint32_t));
    } else {
        draw_part(leaf_level, id, {}, leaf);
    }
    return leaf;
}

} // namespace tessera::tree
