#include "automaton/tree/cell_tree.hpp"

#include "automaton/tree/operations.hpp"

#include <bit>
#include <span>

namespace tessera {

namespace tree {
namespace {

NodeId add_chunk(NodeStore& store, const Cells::Chunk& chunk) {
    Quarters parts{};
    Leaf leaf{};
    for (std::size_t at = 0; at < parts.size(); ++at) {
        for (std::size_t plane = 0; plane < chunk.size(); ++plane) {
            for (std::size_t row = 0; row < leaf_side; ++row) {
                leaf[plane][row] = static_cast<std::uint32_t>(
                    chunk[plane][at / 2 * leaf_side + row] >> (at % 2 * leaf_side));
            }
        }
        parts[at] = store.add_leaf(leaf);
    }
    return store.add_branch(chunk_level, parts);
}

Cells::Chunk chunk_of(const NodeStore& store, NodeId id) {
    const Quarters parts = store.quarters(chunk_level, id);
    Cells::Chunk chunk(static_cast<std::size_t>(store.planes()));
    for (std::size_t at = 0; at < parts.size(); ++at) {
        const Leaf leaf = store.leaf(parts[at]);
        for (std::size_t plane = 0; plane < chunk.size(); ++plane) {
            for (std::size_t row = 0; row < leaf_side; ++row) {
                chunk[plane][at / 2 * leaf_side + row] |= std::uint64_t{leaf[plane][row]}
                                                          << (at % 2 * leaf_side);
            }
        }
    }
    return chunk;
}

/// A node of the chunks' level, and its corner.
using PlacedChunk = std::pair<Point, NodeId>;

/// The node at `corner` that holds just these chunks, which it reorders.
NodeId gather(NodeStore& store, int level, Point corner, std::span<PlacedChunk> chunks) {
    if (chunks.empty() || level == chunk_level) {
        return chunks.empty() ? 0 : chunks.front().second;
    }
    Quarters parts{};
    for (std::size_t at = 0; at < parts.size(); ++at) {
        const Point start = corner + quarter_corner(level, at);
        const Rect square{start.x, start.y, Coordinate{1} << (level - 1),
                          Coordinate{1} << (level - 1)};
        const std::span<PlacedChunk> others{std::ranges::partition(
            chunks, [&](const PlacedChunk& chunk) { return square.contains(chunk.first); })};
        parts[at] = gather(store, level - 1, start, chunks.first(chunks.size() - others.size()));
        chunks = others;
    }
    return store.add_branch(level, parts);
}

/// Adds a node's chunks to the list. False, having stopped, if that makes more than `most`.
bool list_chunks(const NodeStore& store, int level, PlacedChunk node, std::size_t most,
                 std::vector<PlacedChunk>& list) {
    if (node.second != 0 && level == chunk_level) {
        list.push_back(node);
    } else if (node.second != 0) {
        const Quarters parts = store.quarters(level, node.second);
        for (std::size_t at = 0; at < parts.size() && list.size() <= most; ++at) {
            list_chunks(store, level - 1, {node.first + quarter_corner(level, at), parts[at]}, most,
                        list);
        }
    }
    return list.size() <= most;
}

/// Empty if there are more than `most` chunks.
std::optional<Cells> as_chunks(const NodeStore& store, Tree tree, std::size_t most) {
    std::vector<PlacedChunk> list;
    if (!list_chunks(store, tree.level, {tree.square().origin(), tree.root}, most, list)) {
        return std::nullopt;
    }
    Cells cells;
    for (const auto& [corner, id] : list) {
        cells.set_chunk(corner, chunk_of(store, id));
    }
    return cells;
}

} // namespace

Tree tree_of(const Cells& cells, NodeStore& store) {
    if (const CellTree* source = cells.tree()) {
        return copied(source->store(), source->root(), store);
    }
    Tree tree;
    std::vector<PlacedChunk> chunks;
    for (const auto& [corner, chunk] : cells.chunks()) {
        if (!everywhere.contains(corner)) {
            throw InputError{"cells at ({}, {}) are past the coordinate limit of {}", corner.x,
                             corner.y, max_coordinate};
        }
        chunks.emplace_back(corner, add_chunk(store, chunk));
        while (!tree.square().contains(corner)) {
            ++tree.level;
        }
    }
    return {tree.level, gather(store, tree.level, tree.square().origin(), chunks)};
}

Cells cells_of(const NodeStore& store, Tree tree) {
    constexpr std::size_t few_chunks = 256;
    std::optional<Cells> few = as_chunks(store, tree, few_chunks);
    return few ? std::move(*few) : Cells{std::make_shared<const CellTree>(store, tree)};
}

int planes_of(const Cells& cells) {
    return std::max(1, static_cast<int>(std::bit_width(cells.highest_state())));
}

} // namespace tree

CellTree::CellTree(const tree::NodeStore& from, tree::Tree source)
    : store_{from.planes()}, root_{tree::copied(from, source, store_)},
      summary_{tree::Summaries{store_}.of(root_)} {
    store_.for_each_table([](tree::NodeTable& table) { table.drop_index(); });
}

State CellTree::at(Point cell) const {
    if (!root_.square().contains(cell)) {
        return 0;
    }
    cell = cell - root_.square().origin();
    tree::NodeId id = root_.root;
    for (int level = root_.level; level > tree::leaf_level; --level) {
        const auto half = [&](Coordinate place) {
            return static_cast<std::size_t>((place >> (level - 1)) & 1);
        };
        id = store_.quarters(level, id)[half(cell.y) * 2 + half(cell.x)];
    }
    return tree::state_at(store_.leaf(id), {cell.x % tree::leaf_side, cell.y % tree::leaf_side});
}

Cells CellTree::expanded() const {
    const double bytes =
        summary_.chunks * std::bit_width(summary_.highest_state) * sizeof(Cells::Plane);
    if (bytes > Cells::max_chunk_bytes) {
        throw InputError{"cell by cell, the {}x{} pattern is past the size limit of {} MiB; the "
                         "hashlife engine runs it, and a .mc file holds it",
                         summary_.bounds.width, summary_.bounds.height,
                         Cells::max_chunk_bytes >> 20U};
    }
    return *tree::as_chunks(store_, root_, Cells::max_chunk_bytes);
}

const Cells::Chunks& CellTree::chunks() const {
    const std::scoped_lock lock{mutex_};
    if (!expanded_) {
        expanded_ = expanded();
    }
    return expanded_->chunks();
}

} // namespace tessera
