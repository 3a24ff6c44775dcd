#include "automaton/tree/operations.hpp"

#include <bit>
#include <map>
#include <unordered_map>
#include <utility>

namespace tessera::tree {
namespace {

/// What `make()` gave the first time that `key` was asked for.
template <class Memo, class Make>
NodeId remembered(Memo& memo, const typename Memo::key_type& key, Make make) {
    if (const auto known = memo.find(key); known != memo.end()) {
        return known->second;
    }
    return memo.emplace(key, make()).first->second;
}

template <class Make>
NodeId branch_of(NodeStore& store, int level, Make quarter) {
    return store.add_branch(level, {quarter(0U), quarter(1U), quarter(2U), quarter(3U)});
}

/// For keys of several nodes.
struct KeyHash {
    template <std::size_t words>
    std::size_t operator()(const std::array<std::uint32_t, words>& key) const {
        return NodeTable::hash(key.data(), words);
    }
};

Leaf masked(Leaf leaf, const LeafPlane& kept) {
    for (LeafPlane& plane : leaf) {
        std::ranges::transform(plane, kept, plane.begin(), std::bit_and{});
    }
    return leaf;
}

/// Changes every leaf, and puts each branch's quarters in another order.
struct Rebuilder {
    const NodeStore& from;
    NodeStore& to;
    const LeafChange& change;
    Quarters order{0, 1, 2, 3};
    std::unordered_map<std::uint64_t, NodeId> memo;

    NodeId operator()(int level, NodeId id) {
        return id == 0 ? 0 : remembered(memo, node_key(level, id), [&] {
            if (level == leaf_level) {
                return to.add_leaf(change ? change(from.leaf(id)) : from.leaf(id));
            }
            const Quarters parts = from.quarters(level, id);
            return branch_of(to, level,
                             [&](std::size_t at) { return (*this)(level - 1, parts[order[at]]); });
        });
    }
};

/// Kills the cells of one tree that lie under those of another, which may then take their place.
struct Merger {
    NodeStore& store;
    bool keeps_above;
    std::unordered_map<std::array<std::uint32_t, 4>, NodeId, KeyHash> memo;

    Tree operator()(Tree below, Tree above) {
        while (below.level != above.level) {
            Tree& lower = below.level < above.level ? below : above;
            lower = raised(store, lower);
        }
        return lowest(store, {below.level, merge(below.level, below.root, above.root)});
    }

    NodeId merge(int level, NodeId below, NodeId above) {
        if (above == 0) {
            return below;
        }
        if (below == 0 || below == above) {
            return keeps_above ? above : 0;
        }
        return remembered(memo, {static_cast<std::uint32_t>(level), below, above}, [&] {
            if (level == leaf_level) {
                return store.add_leaf(merge(store.leaf(below), store.leaf(above)));
            }
            const Quarters lower = store.quarters(level, below);
            const Quarters upper = store.quarters(level, above);
            return branch_of(store, level, [&](std::size_t at) {
                return merge(level - 1, lower[at], upper[at]);
            });
        });
    }

    [[nodiscard]] Leaf merge(const Leaf& below, const Leaf& above) const {
        LeafPlane uncovered = occupancy(above);
        std::ranges::transform(uncovered, uncovered.begin(), std::bit_not{});
        Leaf merged = masked(below, uncovered);
        for (std::size_t plane = 0; keeps_above && plane < merged.size(); ++plane) {
            std::ranges::transform(merged[plane], above[plane], merged[plane].begin(),
                                   std::bit_or{});
        }
        return merged;
    }
};

/// Keeps what lies on one side of a rectangle's edge.
struct Cutter {
    NodeStore& store;
    bool keeps_inside;
    /// An edge crosses equal nodes in the same place, however long it is.
    std::map<std::tuple<std::uint64_t, Point, Point>, NodeId> memo;

    Tree operator()(Tree tree, const Rect& region) {
        return lowest(
            store,
            {tree.level, cut(tree.level, tree.root,
                             region.intersected(everywhere).translated(-tree.square().origin()))});
    }

    /// `region` counts from the node's corner.
    NodeId cut(int level, NodeId id, const Rect& region) {
        const Rect square{0, 0, Coordinate{1} << level, Coordinate{1} << level};
        const Rect part = region.intersected(square);
        if (id == 0 || part.empty() || part == square) {
            return part.empty() == keeps_inside ? 0 : id;
        }
        return remembered(
            memo, {node_key(level, id), part.origin(), {part.width, part.height}}, [&] {
                if (level == leaf_level) {
                    LeafPlane kept{};
                    const auto columns =
                        static_cast<std::uint32_t>(column_mask(part.x, part.right()));
                    kept.fill(keeps_inside ? 0 : ~0U);
                    std::fill_n(kept.begin() + part.y, part.height,
                                keeps_inside ? columns : ~columns);
                    return store.add_leaf(masked(store.leaf(id), kept));
                }
                const Quarters parts = store.quarters(level, id);
                return branch_of(store, level, [&](std::size_t at) {
                    return cut(level - 1, parts[at], part.translated(-quarter_corner(level, at)));
                });
            });
    }
};

/// Takes a node's worth of cells out of a block of four, starting at `start` modulo their side.
struct Shifter {
    NodeStore& store;
    Point start;
    std::unordered_map<std::array<std::uint32_t, 8>, NodeId, KeyHash> memo;

    NodeId operator()(int level, const Quarters& block) {
        const Coordinate within = (Coordinate{1} << level) - 1;
        if (block == Quarters{} || ((start.x | start.y) & within) == 0) {
            return block[0];
        }
        return remembered(
            memo, {block[0], block[1], block[2], block[3], static_cast<std::uint32_t>(level)}, [&] {
                return level == leaf_level ? store.add_leaf(shift_leaves(block))
                                           : shift_branches(level, block);
            });
    }

    NodeId shift_branches(int level, const Quarters& block) {
        const auto part = [&](std::size_t x, std::size_t y) {
            return store.quarters(level, block[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2];
        };
        return branch_of(store, level, [&](std::size_t at) {
            const std::size_t x = at % 2 + static_cast<std::size_t>((start.x >> (level - 1)) & 1);
            const std::size_t y = at / 2 + static_cast<std::size_t>((start.y >> (level - 1)) & 1);
            return (*this)(level - 1,
                           {part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)});
        });
    }

    [[nodiscard]] Leaf shift_leaves(const Quarters& block) const {
        const std::array leaves{store.leaf(block[0]), store.leaf(block[1]), store.leaf(block[2]),
                                store.leaf(block[3])};
        Leaf shifted{};
        for (std::size_t plane = 0; plane < static_cast<std::size_t>(store.planes()); ++plane) {
            for (std::size_t row = 0; row < leaf_side; ++row) {
                const std::size_t y = row + static_cast<std::size_t>(start.y & (leaf_side - 1));
                const auto word = [&](std::size_t side) -> std::uint64_t {
                    return leaves[y / leaf_side * 2 + side][plane][y % leaf_side];
                };
                shifted[plane][row] = static_cast<std::uint32_t>((word(0) | word(1) << leaf_side) >>
                                                                 (start.x & (leaf_side - 1)));
            }
        }
        return shifted;
    }
};

Leaf mirrored_leaf(const Leaf& leaf, Mirror mirror, int planes) {
    Leaf image{};
    for (std::size_t plane = 0; plane < static_cast<std::size_t>(planes); ++plane) {
        for (std::size_t row = 0; row < leaf_side; ++row) {
            for (std::uint32_t left = leaf[plane][row]; left != 0; left &= left - 1) {
                const Point cell =
                    mirror_image({std::countr_zero(left), static_cast<Coordinate>(row)}, mirror);
                image[plane][static_cast<std::size_t>(cell.y & (leaf_side - 1))] |=
                    1U << (cell.x & (leaf_side - 1));
            }
        }
    }
    return image;
}

} // namespace

LeafPlane occupancy(const Leaf& leaf) {
    LeafPlane occupied{};
    for (const LeafPlane& plane : leaf) {
        std::ranges::transform(occupied, plane, occupied.begin(), std::bit_or{});
    }
    return occupied;
}

State state_at(const Leaf& leaf, Point cell) {
    unsigned state = 0;
    for (std::size_t plane = 0; plane < leaf.size(); ++plane) {
        state |= ((leaf[plane][static_cast<std::size_t>(cell.y)] >> cell.x) & 1U) << plane;
    }
    return static_cast<State>(state);
}

Tree raised(NodeStore& store, Tree tree) {
    const Quarters parts = store.quarters(tree.level, tree.root);
    return {tree.level + 1, branch_of(store, tree.level + 1, [&](std::size_t at) {
                Quarters around{};
                around[3 - at] = parts[at];
                return store.add_branch(tree.level, around);
            })};
}

Tree lowest(NodeStore& store, Tree tree) {
    while (tree.level > Tree{}.level) {
        Quarters middle = store.quarters(tree.level, tree.root);
        for (std::size_t at = 0; at < middle.size(); ++at) {
            Quarters around = store.quarters(tree.level - 1, middle[at]);
            middle[at] = std::exchange(around[3 - at], 0);
            if (around != Quarters{}) {
                return tree;
            }
        }
        tree = {tree.level - 1, store.add_branch(tree.level - 1, middle)};
    }
    return tree;
}

Tree copied(const NodeStore& from, Tree tree, NodeStore& to, const LeafChange& change) {
    return lowest(to, {tree.level, Rebuilder{from, to, change}(tree.level, tree.root)});
}

Tree overlaid(NodeStore& store, Tree below, Tree above) {
    return Merger{store, true}(below, above);
}

Tree without(NodeStore& store, Tree tree, Tree erased) {
    return Merger{store, false}(tree, erased);
}

Tree inside(NodeStore& store, Tree tree, const Rect& region) {
    return Cutter{store, true}(tree, region);
}

Tree outside(NodeStore& store, Tree tree, const Rect& region) {
    return Cutter{store, false}(tree, region);
}

Tree translated(NodeStore& store, Tree tree, Point offset) {
    // The moved cells fit a tree one level higher, which is cut from the middle of a higher still.
    while (Coordinate{1} << (tree.level - 1) < std::max(std::abs(offset.x), std::abs(offset.y))) {
        tree = raised(store, tree);
    }
    const int level = std::min(tree.level + 1, world_level + 1);
    while (tree.level <= level) {
        tree = raised(store, tree);
    }
    const Coordinate half = Coordinate{1} << (level - 1);
    Shifter shift{store, Point{half, half} - offset};
    return lowest(store, {level, shift(level, store.quarters(tree.level, tree.root))});
}

Tree mirrored(NodeStore& store, Tree tree, Mirror mirror) {
    constexpr std::array<Quarters, 3> orders{{{1, 0, 3, 2}, {2, 3, 0, 1}, {0, 2, 1, 3}}};
    const LeafChange change = [&](const Leaf& leaf) {
        return mirrored_leaf(leaf, mirror, store.planes());
    };
    return {tree.level,
            Rebuilder{store, store, change,
                      orders.at(static_cast<std::size_t>(mirror))}(tree.level, tree.root)};
}

} // namespace tessera::tree
