#include "engines/hashlife/small_squares.hpp"

#include "engines/cpu/plane_bytes.hpp"
#include "engines/hashlife/interning.hpp"

namespace tessera::hashlife {
namespace {

/// After its quarters, a square has two results, each as its number plus one: that of a full step,
/// and that of the last shorter one, with the generations in the low bits.
constexpr std::size_t full_word = 4;
constexpr std::size_t partial_word = 5;
constexpr unsigned generation_bits = 3;

using LeafBytes = std::array<State, std::size_t{tree::leaf_side} * tree::leaf_side>;

constexpr int full_step(int level) {
    return 1 << (level - 2);
}

std::ptrdiff_t quarter_offset(int level, std::size_t quarter) {
    const Point corner = tree::quarter_corner(level, quarter);
    return corner.y * tree::leaf_side + corner.x;
}

tree::NodeId& slot_for(std::vector<tree::NodeId>& slots, tree::NodeId id) {
    if (id >= slots.size()) {
        slots.resize(id + id / 4 + std::size_t{1});
    }
    return slots[id];
}

} // namespace

SmallSquares::SmallSquares(const Rule& rule, std::size_t max_bytes)
    : lookup_{rule.table}, planes_{static_cast<std::size_t>(rule.planes())}, max_bytes_{max_bytes} {
    forget_all();
}

void SmallSquares::forget_all() {
    for (int level = tile_level; level <= tree::leaf_level; ++level) {
        tables_[static_cast<std::size_t>(level)] =
            std::make_unique<tree::NodeTable>(4, level == tile_level ? 4 : partial_word + 1);
    }
    forget_leaves();
}

void SmallSquares::forget_leaves() {
    squares_of_leaves_.clear();
    leaves_of_squares_.clear();
}

tree::Quarters SmallSquares::parts_of(int level, tree::NodeId id) {
    const std::uint32_t* record = table(level).record(id);
    return {record[0], record[1], record[2], record[3]};
}

tree::NodeId SmallSquares::join(int level, const tree::Quarters& parts) {
    return intern_all<1>(table(level), {parts}, tree::Worker::first).front();
}

tree::NodeId SmallSquares::result_of(int level, tree::NodeId id, int generations) {
    if (id == 0) {
        return 0;
    }
    const bool full = generations == full_step(level);
    const unsigned shift = full ? 0 : generation_bits;
    const auto tag = static_cast<std::uint32_t>(full ? 0 : generations);
    const std::size_t word = full ? full_word : partial_word;
    if (const std::uint32_t known = table(level).record(id)[word];
        known != 0 && known % (1U << shift) == tag) {
        return (known >> shift) - 1;
    }
    const tree::NodeId result = step(level, parts_of(level, id), generations);
    table(level).record(id)[word] = (result + 1) << shift | tag;
    return result;
}

tree::NodeId SmallSquares::step(int level, const tree::Quarters& quarters, int generations) {
    const int below = level - 1;
    if (below == tile_level) {
        return step_tiles(quarters, generations);
    }
    const tree::Quarters nw = parts_of(below, quarters[0]);
    const tree::Quarters ne = parts_of(below, quarters[1]);
    const tree::Quarters sw = parts_of(below, quarters[2]);
    const tree::Quarters se = parts_of(below, quarters[3]);
    if (generations == 0) {
        return join(below, {nw[3], ne[2], sw[1], se[0]});
    }
    const auto [north, west, centre, east, south] = intern_all<5>(table(below),
                                                                  {{{nw[1], ne[0], nw[3], ne[2]},
                                                                    {nw[2], nw[3], sw[0], sw[1]},
                                                                    {nw[3], ne[2], sw[1], se[0]},
                                                                    {ne[2], ne[3], se[0], se[1]},
                                                                    {sw[1], se[0], sw[3], se[2]}}},
                                                                  tree::Worker::first);
    std::array mid{quarters[0], north,       quarters[1], west,       centre,
                   east,        quarters[2], south,       quarters[3]};
    const int second_half = std::min(generations, full_step(below));
    for (tree::NodeId& square : mid) {
        square = result_of(below, square, generations - second_half);
    }
    std::array<tree::Quarters, 4> blocks{};
    for (std::size_t quarter = 0; quarter < blocks.size(); ++quarter) {
        const std::size_t at = quarter + quarter / 2;
        blocks[quarter] = {mid[at], mid[at + 1], mid[at + 3], mid[at + 4]};
    }
    tree::Quarters results = intern_all(table(below), blocks, tree::Worker::first);
    for (tree::NodeId& square : results) {
        square = result_of(below, square, second_half);
    }
    return join(below, results);
}

tree::NodeId SmallSquares::step_tiles(const tree::Quarters& tiles, int generations) {
    constexpr std::size_t side = 8;
    std::array<std::array<State, side>, side> cells{};
    for (std::size_t y = 0; y < side; ++y) {
        for (const std::size_t half : {0U, 1U}) {
            std::memcpy(&cells[y][4 * half],
                        table(tile_level).record(tiles[y / 4 * 2 + half]) + y % 4, 4);
        }
    }
    for (auto margin = static_cast<std::size_t>(3 - generations); margin <= 2; ++margin) {
        const auto before = cells;
        for (std::size_t y = margin; y < side - margin; ++y) {
            for (std::size_t x = margin; x < side - margin; ++x) {
                NineCells block{};
                for (std::size_t row = 0; row < 3; ++row) {
                    std::memcpy(&block[3 * row], &before[y + row - 1][x - 1], 3);
                }
                cells[y][x] = lookup_.next(block);
            }
        }
    }
    tree::Quarters rows{};
    for (std::size_t y = 0; y < rows.size(); ++y) {
        std::memcpy(&rows[y], &cells[y + 2][2], 4);
    }
    return join(tile_level, rows);
}

tree::NodeId SmallSquares::square_at(int level, const State* cells) {
    tree::Quarters parts{};
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (level == tile_level) {
            std::memcpy(&parts[part], cells + part * tree::leaf_side, 4);
        } else {
            parts[part] = square_at(level - 1, cells + quarter_offset(level, part));
        }
    }
    return join(level, parts);
}

template <int level>
void SmallSquares::draw(tree::NodeId id, State* cells) {
    const tree::Quarters parts = parts_of(level, id);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if constexpr (level == tile_level) {
            std::memcpy(cells + part * tree::leaf_side, &parts[part], 4);
        } else if (parts[part] != 0) {
            draw<level - 1>(parts[part], cells + quarter_offset(level, part));
        }
    }
}

tree::NodeId SmallSquares::square_of(const tree::NodeTable& leaves, tree::NodeId leaf) {
    tree::NodeId& square = slot_for(squares_of_leaves_, leaf);
    if (square == 0 && leaf != 0) {
        LeafBytes cells{};
        for (std::size_t word = 0; word < planes_ * tree::leaf_side; ++word) {
            cpu::add_plane(leaves.record(leaf)[word], word / tree::leaf_side,
                           &cells[word % tree::leaf_side * tree::leaf_side]);
        }
        square = square_at(tree::leaf_level, cells.data());
        slot_for(leaves_of_squares_, square) = leaf;
    }
    return square;
}

tree::NodeId SmallSquares::leaf_of(tree::NodeTable& leaves, tree::Worker who, tree::NodeId square) {
    tree::NodeId& leaf = slot_for(leaves_of_squares_, square);
    if (leaf == 0 && square != 0) {
        LeafBytes cells{};
        draw<tree::leaf_level>(square, cells.data());
        std::array<std::uint32_t, sizeof(tree::Leaf) / sizeof(std::uint32_t)> words{};
        const std::size_t count = planes_ * tree::leaf_side;
        for (std::size_t word = 0; word < count; ++word) {
            words[word] = cpu::plane_of(&cells[word % tree::leaf_side * tree::leaf_side],
                                        word / tree::leaf_side);
        }
        leaf = leaves.intern(words.data(), count, tree::NodeTable::hash(words.data(), count), who);
        slot_for(squares_of_leaves_, leaf) = square;
    }
    return leaf;
}

tree::NodeId SmallSquares::advance(tree::NodeTable& leaves, tree::Worker who,
                                   const tree::Quarters& block, int generations) {
    std::size_t bytes = 0;
    for (int level = tile_level; level <= tree::leaf_level; ++level) {
        bytes += table(level).bytes();
    }
    if (bytes > max_bytes_) {
        forget_all();
    }
    tree::Quarters squares{};
    std::ranges::transform(block, squares.begin(),
                           [&](tree::NodeId leaf) { return square_of(leaves, leaf); });
    return leaf_of(leaves, who, step(tree::chunk_level, squares, generations));
}

} // namespace tessera::hashlife
