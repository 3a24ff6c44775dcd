#include "automaton/tree/cell_tree.hpp"
#include "automaton/tree/operations.hpp"
#include "formats/limits.hpp"
#include "formats/readers.hpp"

#include <bit>

namespace tessera::formats {
namespace {

constexpr int file_leaf_level = 3;

/// A line of the file: a square of side 2^level.
struct FileNode {
    int level = 0;
    /// Node numbers, or states at level 1.
    tree::Quarters quarters{};
    /// A two-state leaf has these instead of quarters: bit 8y + x is the cell (x, y).
    std::uint64_t leaf_cells = 0;
};

/// Node 0 is the empty square of every level.
using FileNodes = std::vector<FileNode>;

FileNode read_leaf(std::string_view line) {
    constexpr Coordinate side = 1 << file_leaf_level;
    FileNode leaf{.level = file_leaf_level};
    for (Point at; !line.empty(); line.remove_prefix(1)) {
        if (line.front() == '$') {
            at = {0, at.y + 1};
            continue;
        }
        if ((line.front() != '.' && line.front() != '*') || at.x >= side || at.y >= side) {
            throw TextError{line,
                            "{} does not belong here; a leaf has up to 8 rows of 8 cells, "
                            "written with . * and $",
                            quoted_character(line)};
        }
        if (line.front() == '*') {
            leaf.leaf_cells |= std::uint64_t{1} << (at.y * side + at.x);
        }
        ++at.x;
    }
    return leaf;
}

FileNode read_branch(std::string_view line, const FileNodes& nodes) {
    Scanner scanner{line};
    const std::int64_t level = scanner.take_unsigned().value_or(0);
    if (level > limits::tree_depth) {
        throw TextError{line, "the tree is past the size limit of {} levels (2^{} cells a side)",
                        limits::tree_depth, limits::tree_depth};
    }
    FileNode node{.level = static_cast<int>(level)};
    for (std::size_t quarter = 0; quarter < node.quarters.size(); ++quarter) {
        scanner.skip_spaces();
        const std::string_view place = scanner.rest();
        const std::optional<std::int64_t> value = scanner.take_unsigned();
        if (level == 0 || !value || (quarter == 3 && !scanner.done())) {
            throw TextError{line, "{} is not a node; it should be a level and four quarters",
                            quoted_excerpt(line)};
        }
        if (*value >= (level == 1 ? max_states : std::ssize(nodes))) {
            throw TextError{place, "there is no {} {} at this point", level == 1 ? "state" : "node",
                            *value};
        }
        node.quarters.at(quarter) = static_cast<std::uint32_t>(*value);
        if (level > 1 && *value != 0 && nodes[node.quarters.at(quarter)].level != level - 1) {
            throw TextError{place, "node {} is of level {}, so it cannot be a quarter of level {}",
                            *value, nodes[node.quarters.at(quarter)].level, level};
        }
    }
    return node;
}

/// Draws a node that is no larger than a leaf of the store.
void paint(const FileNodes& nodes, const FileNode& node, Point at, tree::Leaf& leaf) {
    for (std::uint64_t rows = node.leaf_cells, y = static_cast<std::uint64_t>(at.y); rows != 0;
         rows >>= 8U, ++y) {
        leaf[0][y] |= static_cast<std::uint32_t>(rows & 0xFFU) << at.x;
    }
    for (std::size_t quarter = 0; quarter < node.quarters.size(); ++quarter) {
        const std::uint32_t value = node.quarters.at(quarter);
        if (value == 0) {
            continue;
        }
        const Point corner = at + tree::quarter_corner(node.level, quarter);
        if (node.level > 1) {
            paint(nodes, nodes[value], corner, leaf);
        }
        for (std::size_t plane = 0; node.level == 1 && plane < leaf.size(); ++plane) {
            leaf[plane][static_cast<std::size_t>(corner.y)] |= ((value >> plane) & 1U) << corner.x;
        }
    }
}

/// The cells under the last node, as a tree. Nothing is expanded.
Cells cells_under_root(const FileNodes& nodes, std::string_view place) {
    std::uint32_t states = 1;
    for (const FileNode& node : nodes) {
        states |= node.level == 1 ? std::ranges::max(node.quarters) : 0;
    }
    tree::NodeStore store{static_cast<int>(std::bit_width(states))};
    std::vector<tree::NodeId> ids(nodes.size());
    for (std::size_t number = 1; number < nodes.size(); ++number) {
        const FileNode& node = nodes[number];
        if (node.level > tree::leaf_level) {
            const auto [nw, ne, sw, se] = node.quarters;
            ids[number] = store.add_branch(node.level, {ids[nw], ids[ne], ids[sw], ids[se]});
        } else if (node.level == tree::leaf_level || number + 1 == nodes.size()) {
            tree::Leaf leaf{};
            paint(nodes, node, {}, leaf);
            ids[number] = store.add_leaf(leaf);
        }
    }
    // The root's south-east quarter starts at (0, 1). A small root is hung from the origin first.
    tree::Tree root{std::max(nodes.back().level, tree::leaf_level), ids.back()};
    Point offset{0, 1};
    if (root.level <= tree::chunk_level) {
        offset = offset - Point{1, 1} * ((Coordinate{1} << nodes.back().level) / 2);
        const tree::NodeId chunk = root.level == tree::chunk_level
                                       ? root.root
                                       : store.add_branch(tree::chunk_level, {root.root});
        root = {.root = store.add_branch(tree::Tree{}.level, {0, 0, 0, chunk})};
    }
    CellCollector::require_within_reach(tree::Summaries{store}.of(root).bounds.translated(offset),
                                        place);
    return tree::cells_of(store, tree::translated(store, tree::lowest(store, root), offset));
}

void read_macrocell_directive(std::string_view line, PatternBuilder& builder) {
    Scanner scanner{line};
    if (scanner.take("#R ") || scanner.take("#R\t")) {
        builder.rule = trimmed(scanner.rest());
    } else if (scanner.take("#G ") || scanner.take("#G\t")) {
        builder.set_generation(scanner.rest());
    } else if (scanner.take("#FRAME")) {
        builder.notice("the file's timeline was dropped; only its last frame was read");
    } else {
        builder.add_tagged_comment(line);
    }
}

} // namespace

void read_macrocell(std::string_view text, PatternBuilder& builder) {
    FileNodes nodes(1);
    std::string_view root_line = take_line(text);
    while (!text.empty()) {
        const std::string_view line = trimmed(take_line(text));
        if (line.starts_with('#')) {
            read_macrocell_directive(line, builder);
        } else if (nodes.size() > limits::tree_nodes) {
            throw TextError{line, "the tree is past the size limit of {} nodes",
                            limits::tree_nodes};
        } else if (!line.empty()) {
            nodes.push_back(is_digit(line.front()) ? read_branch(line, nodes) : read_leaf(line));
            root_line = line;
        }
    }

    Cells cells = cells_under_root(nodes, root_line);
    const State highest = cells.highest_state();
    builder.cells.assign(std::move(cells), highest, root_line);
    builder.position = Point{};
}

} // namespace tessera::formats
