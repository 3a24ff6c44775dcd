#include "automaton/tree/summaries.hpp"

#include "automaton/tree/lowest_state.hpp"
#include "automaton/tree/operations.hpp"

#include <bit>
#include <numeric>

namespace tessera::tree {
namespace {

Summary summary_of(const Leaf& leaf) {
    Summary summary;
    LeafPlane highest = occupancy(leaf);
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    for (std::size_t row = 0; row < leaf_side; ++row) {
        summary.population += static_cast<unsigned>(std::popcount(highest[row]));
        columns |= highest[row];
        rows |= (highest[row] != 0 ? 1U : 0U) << row;
    }
    summary.bounds = Rect::from_edges(std::countr_zero(columns), std::countr_zero(rows),
                                      std::bit_width(columns), std::bit_width(rows));
    // From the top bit down, the cells that may still be the highest grow fewer.
    for (std::size_t plane = leaf.size(); plane-- > 0;) {
        LeafPlane with_bit{};
        std::ranges::transform(highest, leaf[plane], with_bit.begin(), std::bit_and{});
        if (with_bit != LeafPlane{}) {
            highest = with_bit;
            summary.highest_state |= static_cast<State>(1U << plane);
        }
    }
    summary.lowest_state =
        summary.highest_state > 1 ? lowest_state(leaf, summary.bounds) : summary.highest_state;
    return summary;
}

std::uint8_t& value_at(Point square, const Viewport& viewport, std::vector<std::uint8_t>& values) {
    const Point local = square - viewport.squares.origin();
    return values[static_cast<std::size_t>(local.y * viewport.squares.width + local.x)];
}

/// For squares smaller than a leaf, whose first is `first`.
void draw_leaf(const Leaf& leaf, Point first, const Viewport& viewport,
               std::vector<std::uint8_t>& values) {
    const int block = 1 << viewport.level;
    const LeafPlane occupied = occupancy(leaf);
    const Rect shown = viewport.squares.translated(-first).intersected(
        {0, 0, leaf_side / block, leaf_side / block});
    for (Coordinate y = shown.y; y < shown.bottom(); ++y) {
        const auto rows = occupied.begin() + y * block;
        std::uint64_t left = std::reduce(rows, rows + block, 0U, std::bit_or{}) &
                             column_mask(shown.x * block, shown.right() * block);
        while (left != 0) {
            const Coordinate x = std::countr_zero(left) / block;
            const std::uint64_t columns = column_mask(x * block, (x + 1) * block);
            std::int64_t population = 0;
            std::for_each_n(rows, block,
                            [&](std::uint64_t row) { population += std::popcount(row & columns); });
            std::uint8_t& value = value_at(first + Point{x, y}, viewport, values);
            if (block == 1) {
                value = state_at(leaf, {x, y});
            } else {
                value = viewport.of_states
                            ? lowest_state(leaf, {x * block, y * block, block, block})
                            : viewport.density(population);
            }
            left &= ~columns;
        }
    }
}

} // namespace

const Summary& Summaries::of(int level, NodeId id) {
    if (const auto known = known_.find(node_key(level, id)); known != known_.end()) {
        return known->second;
    }
    Summary summary;
    if (level == leaf_level) {
        summary = summary_of(store_->leaf(id));
    } else {
        const Quarters parts = store_->quarters(level, id);
        for (std::size_t at = 0; at < parts.size(); ++at) {
            if (parts[at] != 0) {
                const Summary& part = of(level - 1, parts[at]);
                summary.population += part.population;
                summary.chunks = level == chunk_level ? 1 : summary.chunks + part.chunks;
                summary.bounds =
                    summary.bounds.united(part.bounds.translated(quarter_corner(level, at)));
                summary.highest_state = std::max(summary.highest_state, part.highest_state);
                summary.lowest_state = lower_state(summary.lowest_state, part.lowest_state);
            }
        }
    }
    return known_.emplace(node_key(level, id), summary).first->second;
}

Summary Summaries::of(Tree tree) {
    Summary summary = of(tree.level, tree.root);
    summary.bounds = tree.root != 0 ? summary.bounds.translated(tree.square().origin()) : Rect{};
    return summary;
}

void Summaries::draw(int level, NodeId id, Point corner, const Viewport& viewport,
                     std::vector<std::uint8_t>& values) {
    const int zoom = viewport.level;
    const Point first{corner.x >> zoom, corner.y >> zoom};
    const Coordinate across = Coordinate{1} << std::max(level - zoom, 0);
    if (id == 0 || viewport.squares.intersected({first.x, first.y, across, across}).empty()) {
        return;
    }
    if (level <= zoom) {
        const Summary& summary = of(level, id);
        value_at(first, viewport, values) =
            viewport.of_states ? summary.lowest_state : viewport.density(summary.population);
    } else if (level == leaf_level) {
        draw_leaf(store_->leaf(id), first, viewport, values);
    } else {
        const Quarters parts = store_->quarters(level, id);
        for (std::size_t at = 0; at < parts.size(); ++at) {
            draw(level - 1, parts[at], corner + quarter_corner(level, at), viewport, values);
        }
    }
}

std::vector<std::uint8_t> Summaries::overview(Tree tree, const Viewport& viewport) {
    std::vector<std::uint8_t> values(static_cast<std::size_t>(viewport.squares.area()));
    // The root lies across the edges of the squares at any zoom, so it is never drawn whole.
    const Quarters parts = store_->quarters(tree.level, tree.root);
    for (std::size_t at = 0; at < parts.size(); ++at) {
        draw(tree.level - 1, parts[at], tree.square().origin() + quarter_corner(tree.level, at),
             viewport, values);
    }
    return values;
}

} // namespace tessera::tree
