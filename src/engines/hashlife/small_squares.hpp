#pragma once

#include "automaton/tree/node_store.hpp"
#include "engines/cpu/table_lookup.hpp"

namespace tessera::hashlife {

/// HashLife's base case under a table: it goes on with the recursion, down to squares of 4x4 cells.
///
/// Stepping all of four leaves is quick under Life, but a table takes hundreds of gates, and its
/// machines are made of parts far smaller than a leaf. The small squares are each thread's own,
/// and are all forgotten when they outgrow their memory.
class SmallSquares {
public:
    SmallSquares(const Rule& rule, std::size_t max_bytes);

    /// The leaf in the middle of four, after up to 16 generations.
    [[nodiscard]] tree::NodeId advance(tree::NodeTable& leaves, tree::Worker who,
                                       const tree::Quarters& block, int generations);
    /// The leaves have new numbers.
    void forget_leaves();

private:
    /// A tile's four words are its rows, with a byte for each cell.
    static constexpr int tile_level = 2;

    [[nodiscard]] tree::NodeTable& table(int level) {
        return *tables_[static_cast<std::size_t>(level)];
    }
    [[nodiscard]] tree::Quarters parts_of(int level, tree::NodeId id);
    tree::NodeId join(int level, const tree::Quarters& parts);

    /// These give the middle of a square of `level` after some generations.
    tree::NodeId result_of(int level, tree::NodeId id, int generations);
    tree::NodeId step(int level, const tree::Quarters& quarters, int generations);
    tree::NodeId step_tiles(const tree::Quarters& tiles, int generations);

    /// `cells` is the top-left cell of a square within a leaf that has a byte for each.
    tree::NodeId square_at(int level, const State* cells);
    template <int level>
    void draw(tree::NodeId id, State* cells);
    tree::NodeId square_of(const tree::NodeTable& leaves, tree::NodeId leaf);
    tree::NodeId leaf_of(tree::NodeTable& leaves, tree::Worker who, tree::NodeId square);
    void forget_all();

    cpu::TableLookup lookup_;
    std::size_t planes_;
    std::size_t max_bytes_;
    std::array<std::unique_ptr<tree::NodeTable>, tree::leaf_level + 1> tables_;
    /// Each by the other's number, and 0 where that is not yet known.
    std::vector<tree::NodeId> squares_of_leaves_;
    std::vector<tree::NodeId> leaves_of_squares_;
};

} // namespace tessera::hashlife
