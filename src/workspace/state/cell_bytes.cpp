#include "workspace/state/cell_bytes.hpp"

#include "automaton/tree/cell_tree.hpp"
#include "formats/pattern_file.hpp"
#include "support/error.hpp"

#include <bit>
#include <cstring>
#include <unordered_map>

namespace tessera::state {
namespace {

constexpr char squares_mark = 's';
constexpr char tree_mark = 't';
constexpr int most_planes = std::tuple_size_v<tree::Leaf>;

static_assert(std::endian::native == std::endian::little, "words are copied as they lie in memory");

template <class Words>
void append_words(std::string& bytes, const Words& words) {
    bytes.append(reinterpret_cast<const char*>(&words), sizeof words);
}

template <class Words>
Words take_words(std::string_view& bytes) {
    if (bytes.size() < sizeof(Words)) {
        throw InputError{"it ends in the middle of the cells"};
    }
    Words words{};
    std::memcpy(static_cast<void*>(&words), bytes.data(), sizeof words);
    bytes.remove_prefix(sizeof words);
    return words;
}

void append_plane(std::string& bytes, const Cells::Plane& plane) {
    std::uint64_t mask = 0;
    for (std::size_t row = 0; row < plane.size(); ++row) {
        mask |= static_cast<std::uint64_t>(plane[row] != 0) << row;
    }
    append_words(bytes, mask);
    for (; mask != 0; mask &= mask - 1) {
        append_words(bytes, plane[static_cast<std::size_t>(std::countr_zero(mask))]);
    }
}

Cells::Plane take_plane(std::string_view& bytes) {
    Cells::Plane plane{};
    for (auto mask = take_words<std::uint64_t>(bytes); mask != 0; mask &= mask - 1) {
        plane[static_cast<std::size_t>(std::countr_zero(mask))] = take_words<std::uint64_t>(bytes);
    }
    return plane;
}

Cells read_squares(std::string_view bytes, Cells::Plane (*next_plane)(std::string_view&)) {
    Cells cells;
    while (!bytes.empty()) {
        const auto corner = take_words<Point>(bytes);
        const auto planes = take_words<std::int64_t>(bytes);
        if (!everywhere.contains(corner) || corner.x % Cells::chunk_size != 0 ||
            corner.y % Cells::chunk_size != 0 || planes < 1 || planes > most_planes) {
            throw InputError{"the square of cells at ({}, {}) is malformed", corner.x, corner.y};
        }
        Cells::Chunk chunk(static_cast<std::size_t>(planes));
        std::ranges::generate(chunk, [&] { return next_plane(bytes); });
        cells.set_chunk(corner, std::move(chunk));
    }
    return cells;
}

struct TreeWriter {
    std::string& bytes;
    const tree::NodeStore& store;
    std::unordered_map<std::uint64_t, std::uint32_t> numbers;

    std::uint32_t write(std::int32_t level, tree::NodeId id) {
        if (const auto known = numbers.find(tree::node_key(level, id));
            id == 0 || known != numbers.end()) {
            return id == 0 ? 0 : known->second;
        }
        if (level == tree::leaf_level) {
            append_words(bytes, level);
            const tree::Leaf leaf = store.leaf(id);
            std::for_each_n(leaf.begin(), store.planes(),
                            [&](const tree::LeafPlane& plane) { append_words(bytes, plane); });
        } else {
            tree::Quarters quarters = store.quarters(level, id);
            for (tree::NodeId& quarter : quarters) {
                quarter = write(level - 1, quarter);
            }
            append_words(bytes, level);
            append_words(bytes, quarters);
        }
        const auto number = static_cast<std::uint32_t>(numbers.size() + 1);
        return numbers[tree::node_key(level, id)] = number;
    }
};

Cells read_tree(std::string_view bytes) {
    const auto require = [](bool sound) {
        if (!sound) {
            throw InputError{"its tree of cells is malformed"};
        }
    };
    const auto planes = take_words<std::int32_t>(bytes);
    require(planes >= 1 && planes <= most_planes);
    tree::NodeStore store{planes};
    std::vector<tree::Tree> nodes{{}};
    while (!bytes.empty()) {
        const auto level = take_words<std::int32_t>(bytes);
        require(level >= tree::leaf_level && level <= tree::top_level);
        if (level == tree::leaf_level) {
            tree::Leaf leaf{};
            std::generate_n(leaf.begin(), planes,
                            [&] { return take_words<tree::LeafPlane>(bytes); });
            nodes.push_back({level, store.add_leaf(leaf)});
            continue;
        }
        auto quarters = take_words<tree::Quarters>(bytes);
        for (tree::NodeId& quarter : quarters) {
            require(quarter == 0 || (quarter < nodes.size() && nodes[quarter].level == level - 1));
            quarter = nodes[quarter].root;
        }
        nodes.push_back({level, store.add_branch(level, quarters)});
    }
    require(nodes.back().level > tree::chunk_level);
    return Cells{std::make_shared<const CellTree>(store, nodes.back())};
}

} // namespace

std::string write_cells(const Cells& cells) {
    std::string bytes{cells.tree() != nullptr ? tree_mark : squares_mark};
    if (const CellTree* tree = cells.tree()) {
        append_words(bytes, std::int32_t{tree->store().planes()});
        TreeWriter{bytes, tree->store()}.write(tree->root().level, tree->root().root);
        return bytes;
    }
    bytes.reserve(cells.bytes());
    for (const auto& [corner, chunk] : cells.chunks()) {
        append_words(bytes, std::array<std::int64_t, 3>{corner.x, corner.y, std::ssize(chunk)});
        for (const Cells::Plane& plane : chunk) {
            append_plane(bytes, plane);
        }
    }
    return bytes;
}

Cells read_cells(std::string_view bytes) {
    return take_words<char>(bytes) == tree_mark ? read_tree(bytes)
                                                : read_squares(bytes, take_plane);
}

Pattern read_format_1_world(std::string_view bytes) {
    const std::size_t text_end = bytes.find('\0');
    if (text_end == std::string_view::npos) {
        throw InputError{"it ends before the cells"};
    }
    Pattern world = read_pattern(bytes.substr(0, text_end), "its heading").pattern;
    world.cells = read_squares(bytes.substr(text_end + 1), take_words<Cells::Plane>);
    require_states(world.cells, world.rule);
    require_fit(world.cells.bounds(), world.grid);
    return world;
}

} // namespace tessera::state
