#include "formats/limits.hpp"
#include "formats/readers.hpp"

#include <bit>

namespace tessera::formats {
namespace {

constexpr int leaf_level = 3;
constexpr int chunk_level = 6;

/// A square of side 2^level. Its extent is worked out as it is read, so that a tree is measured
/// without being expanded.
struct Node {
    int level = 0;
    /// North-west, north-east, south-west, south-east: node numbers, or states at level 1.
    std::array<std::uint32_t, 4> quarters{};
    /// A two-state leaf has these instead of quarters: bit 8y + x is the cell (x, y).
    std::uint64_t leaf_cells = 0;
    /// From the node's top-left cell.
    Rect bounds;
    /// How many 64x64 squares have cells. It stops counting far past the limit.
    std::uint32_t chunks = 1;
    State highest_state = 0;

    [[nodiscard]] Point corner_of(std::size_t quarter) const {
        return Point{quarter % 2 == 0 ? 0 : 1, quarter < 2 ? 0 : 1} *
               (Coordinate{1} << (level - 1));
    }
};

/// Node 0 is the empty square of every level.
using Tree = std::vector<Node>;

Node read_leaf(std::string_view line) {
    constexpr Coordinate side = 1 << leaf_level;
    Node leaf{.level = leaf_level};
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
            leaf.bounds = leaf.bounds.united({at.x, at.y, 1, 1});
            leaf.highest_state = 1;
        }
        ++at.x;
    }
    return leaf;
}

/// Takes in the extent of one quarter of `node`.
void measure_quarter(Node& node, std::size_t quarter, const Tree& tree, std::string_view place) {
    const std::uint32_t value = node.quarters.at(quarter);
    const Node cell{.bounds = {0, 0, 1, 1}, .highest_state = static_cast<State>(value)};
    const Node& part = node.level == 1 ? cell : tree[value];
    if (part.level != node.level - 1) {
        throw TextError{place, "node {} is of level {}, so it cannot be a quarter of level {}",
                        value, part.level, node.level};
    }
    node.bounds = node.bounds.united(part.bounds.translated(node.corner_of(quarter)));
    node.highest_state = std::max(node.highest_state, part.highest_state);
    if (node.level > chunk_level && !part.bounds.empty()) {
        node.chunks = std::min(node.chunks + part.chunks, 1U << 30U);
    }
}

Node read_branch(std::string_view line, const Tree& tree) {
    Scanner scanner{line};
    const std::int64_t level = scanner.take_unsigned().value_or(0);
    if (level > limits::tree_depth) {
        throw TextError{line,
                        "the tree is past the size limit of {} levels (2^{} cells a side); it "
                        "needs a HashLife program such as Golly",
                        limits::tree_depth, limits::tree_depth};
    }
    Node node{.level = static_cast<int>(level), .chunks = level > chunk_level ? 0U : 1U};
    for (std::size_t quarter = 0; quarter < node.quarters.size(); ++quarter) {
        scanner.skip_spaces();
        const std::string_view place = scanner.rest();
        const std::optional<std::int64_t> value = scanner.take_unsigned();
        if (level == 0 || !value || (quarter == 3 && !scanner.done())) {
            throw TextError{line, "{} is not a node; it should be a level and four quarters",
                            quoted_excerpt(line)};
        }
        if (*value >= (level == 1 ? max_states : std::ssize(tree))) {
            throw TextError{place, "there is no {} {} at this point", level == 1 ? "state" : "node",
                            *value};
        }
        node.quarters.at(quarter) = static_cast<std::uint32_t>(*value);
        if (*value != 0) {
            measure_quarter(node, quarter, tree, place);
        }
    }
    return node;
}

/// Draws a node of at most 64x64 cells.
void paint(const Tree& tree, const Node& node, Point at, Cells::Chunk& chunk) {
    for (std::uint64_t rows = node.leaf_cells, y = static_cast<std::uint64_t>(at.y); rows != 0;
         rows >>= 8U, ++y) {
        chunk[0][y] |= (rows & 0xFFU) << at.x;
    }
    for (std::size_t quarter = 0; quarter < node.quarters.size(); ++quarter) {
        const std::uint32_t value = node.quarters.at(quarter);
        const Point corner = at + node.corner_of(quarter);
        if (node.level == 1) {
            for (std::size_t plane = 0; plane < chunk.size(); ++plane) {
                chunk[plane][static_cast<std::size_t>(corner.y)] |=
                    std::uint64_t{(value >> plane) & 1U} << corner.x;
            }
        } else if (value != 0) {
            paint(tree, tree[value], corner, chunk);
        }
    }
}

/// Turns a tree into cells. A square that repeats is painted once and then copied.
class Expansion {
public:
    explicit Expansion(const Tree& tree) : tree_{tree} {}

    void add(const Node& node, Point corner) {
        if (node.bounds.empty()) {
            return;
        }
        if (node.level > chunk_level) {
            for (std::size_t quarter = 0; quarter < node.quarters.size(); ++quarter) {
                add(tree_[node.quarters.at(quarter)], corner + node.corner_of(quarter));
            }
        } else if (const auto [first, is_new] = painted_.try_emplace(&node, corner); is_new) {
            Cells::Chunk chunk(static_cast<std::size_t>(std::bit_width(node.highest_state)));
            paint(tree_, node, {}, chunk);
            cells_.set_chunk(corner, std::move(chunk));
        } else {
            cells_.set_chunk(corner, cells_.chunks().at(first->second));
        }
    }

    Cells take() { return std::move(cells_); }

private:
    const Tree& tree_;
    std::map<const Node*, Point> painted_;
    Cells cells_;
};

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
    Tree tree(1);
    std::string_view root_line = take_line(text);
    while (!text.empty()) {
        const std::string_view line = trimmed(take_line(text));
        if (line.starts_with('#')) {
            read_macrocell_directive(line, builder);
        } else if (tree.size() > limits::tree_nodes) {
            throw TextError{line, "the tree is past the size limit of {} nodes",
                            limits::tree_nodes};
        } else if (!line.empty()) {
            tree.push_back(is_digit(line.front()) ? read_branch(line, tree) : read_leaf(line));
            root_line = line;
        }
    }

    const Node& root = tree.back();
    // The root's south-east quarter starts at (0, 1).
    const Coordinate half = (Coordinate{1} << root.level) / 2;
    const Point corner{-half, 1 - half};
    const auto planes = static_cast<std::size_t>(std::bit_width(root.highest_state));
    CellCollector::require_room(root.bounds.translated(corner), root.chunks * planes, root_line);

    const Point aligned = root.level > chunk_level ? Point{-half, -half} : Point{};
    Expansion expansion{tree};
    expansion.add(root, aligned);
    builder.cells.assign(expansion.take(), root.highest_state, root_line);
    builder.position = corner - aligned;
}

} // namespace tessera::formats
