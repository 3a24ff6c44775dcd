#pragma once

#include "automaton/geometry.hpp"
#include "automaton/tree/node_table.hpp"
#include "support/error.hpp"

#include <memory>
#include <vector>

namespace tessera::tree {

/// A node of level n is a square of 2^n cells a side.
constexpr int leaf_level = 5;
constexpr int leaf_side = 1 << leaf_level;
/// Four leaves make one of the 64x64 squares of Cells.
constexpr int chunk_level = leaf_level + 1;
/// A tree of this level covers `everywhere`. Stepping one takes a few more for a while.
constexpr int world_level = 61;
constexpr int top_level = world_level + 4;
static_assert(everywhere.width == Coordinate{1} << world_level);

/// North-west, north-east, south-west and south-east.
using Quarters = std::array<NodeId, 4>;

/// Where a quarter of a node starts, from the node's own top-left cell.
[[nodiscard]] constexpr Point quarter_corner(int level, std::size_t quarter) {
    return Point{quarter % 2 == 0 ? 0 : 1, quarter < 2 ? 0 : 1} * (Coordinate{1} << (level - 1));
}

/// One bit of the states of a leaf's cells. Bit x of word y is the cell (x, y).
using LeafPlane = std::array<std::uint32_t, leaf_side>;
/// The lowest bit first.
using Leaf = std::array<LeafPlane, 8>;

/// A node whose middle is at the origin: its south-east quarter starts at (0, 0).
struct Tree {
    int level = chunk_level + 1;
    NodeId root = 0;

    /// Up to `world_level`.
    [[nodiscard]] Rect square() const {
        return Rect::centred(Coordinate{1} << level, Coordinate{1} << level);
    }
    bool operator==(const Tree&) const = default;
};

/// A store has reached its limit.
class StoreFull : public InputError {
public:
    using InputError::InputError;
};

/// How a store holds a leaf: whole, or as a branch of smaller squares, whose level this is.
enum class Grain {
    /// A record is a Leaf, without the planes that the store lacks.
    whole_leaves = leaf_level,
    /// The same with 16 rows of 16 bits.
    quarter_leaves = leaf_level - 1,
    /// A record is 4x4 cells in reading order, a byte each.
    bytes = 2,
};

/// The nodes of quadtrees. Equal squares are one node, so a regular pattern takes little room
/// whatever its area, and comparing two squares is comparing two numbers.
class NodeStore {
public:
    /// A branch's record has its quarters, and then this many words for whoever owns the store.
    static constexpr std::size_t spare_words = 2;

    /// For states of up to `planes` bits. Adding nodes throws StoreFull beyond `max_bytes`.
    explicit NodeStore(int planes, std::size_t max_bytes = default_max_bytes(),
                       Grain grain = Grain::whole_leaves,
                       platform::Pooling pooling = platform::Pooling::off);
    /// A quarter of this machine's memory.
    [[nodiscard]] static std::size_t default_max_bytes();

    [[nodiscard]] int planes() const { return planes_; }
    /// The level whose records hold cells, and how long they are.
    [[nodiscard]] int lowest_level() const { return static_cast<int>(grain_); }
    [[nodiscard]] std::size_t lowest_words() const;
    [[nodiscard]] std::size_t bytes() const;
    void set_max_bytes(std::size_t max_bytes) { max_bytes_ = max_bytes; }

    /// Planes that the store lacks are left out.
    NodeId add_leaf(const Leaf& leaf);
    NodeId add_branch(int level, const Quarters& quarters);
    [[nodiscard]] Leaf leaf(NodeId id) const;
    [[nodiscard]] Quarters quarters(int level, NodeId id) const {
        const std::uint32_t* record = table(level).record(id);
        return {record[0], record[1], record[2], record[3]};
    }

    [[nodiscard]] NodeTable& table(int level) { return *tables_[static_cast<std::size_t>(level)]; }
    [[nodiscard]] const NodeTable& table(int level) const {
        return *tables_[static_cast<std::size_t>(level)];
    }
    template <class Visit>
    void for_each_table(Visit visit) {
        for (int level = lowest_level(); level <= top_level; ++level) {
            visit(table(level));
        }
    }

private:
    NodeId add(int level, const std::uint32_t* key, std::size_t words);
    /// These take the part of a leaf that is a node of `level` at `corner`.
    NodeId add_part(int level, Point corner, const Leaf& leaf);
    void draw_part(int level, NodeId id, Point corner, Leaf& leaf) const;

    int planes_;
    Grain grain_;
    std::size_t max_bytes_;
    unsigned additions_ = 0;
    std::array<std::unique_ptr<NodeTable>, top_level + 1> tables_;
};

/// A node of any level as one number, to look things up by.
[[nodiscard]] constexpr std::uint64_t node_key(int level, NodeId id) {
    return static_cast<std::uint64_t>(level) << 32U | id;
}

} // namespace tessera::tree
