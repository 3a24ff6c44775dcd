#include "automaton/tree/cell_tree.hpp"
#include "automaton/tree/operations.hpp"
#include "formats/limits.hpp"
#include "formats/writers.hpp"
#include "rules/rule_text.hpp"
#include "support/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>
#include <utility>

namespace tessera::formats {
namespace {

using Quarters = std::array<std::size_t, 4>;

/// Writes each distinct node once, children first, and gives its number; 0 is an empty node.
class NodeWriter {
public:
    NodeWriter(std::string& text, const tree::NodeStore& store, bool two_states)
        : text_{text}, store_{store}, two_states_{two_states} {}

    std::size_t write(int level, tree::NodeId id) {
        if (const auto known = written_.find(tree::node_key(level, id));
            id == 0 || known != written_.end()) {
            return id == 0 ? 0 : known->second;
        }
        std::size_t number = 0;
        if (level == tree::leaf_level) {
            number = square(store_.leaf(id), level, {});
        } else {
            const auto [nw, ne, sw, se] = store_.quarters(level, id);
            number = branch(level, {write(level - 1, nw), write(level - 1, ne),
                                    write(level - 1, sw), write(level - 1, se)});
        }
        return written_[tree::node_key(level, id)] = number;
    }

private:
    std::size_t branch(int level, const Quarters& quarters) {
        return quarters == Quarters{} ? 0
                                      : node(fmt::format("{} {}", level, fmt::join(quarters, " ")));
    }

    /// The part of a leaf with side 2^level. At level 0 this gives a state.
    std::size_t square(const tree::Leaf& cells, int level, Point corner) {
        if (two_states_ && level == 3) {
            return leaf(cells.front(), static_cast<std::size_t>(corner.x),
                        static_cast<std::size_t>(corner.y));
        }
        if (level == 0) {
            return tree::state_at(cells, corner);
        }
        const auto part = [&](std::size_t quarter) {
            return square(cells, level - 1, corner + tree::quarter_corner(level, quarter));
        };
        return branch(level, {part(0), part(1), part(2), part(3)});
    }

    std::size_t leaf(const tree::LeafPlane& plane, std::size_t x, std::size_t y) {
        std::string line;
        for (std::size_t row = y; row < y + 8; ++row) {
            for (std::uint64_t cells = (plane[row] >> x) & 0xFFU; cells != 0; cells >>= 1U) {
                line += (cells & 1U) != 0 ? '*' : '.';
            }
            line += '$';
        }
        const std::size_t last = line.rfind('*');
        return last == std::string::npos ? 0 : node(line.substr(0, last + 2));
    }

    std::size_t node(std::string line) {
        const auto [entry, is_new] = numbers_.try_emplace(std::move(line), numbers_.size() + 1);
        if (is_new) {
            (text_ += entry->first) += '\n';
            require_readable_size(text_.size());
        }
        if (numbers_.size() > limits::tree_nodes) {
            throw InputError{"as macrocell the pattern is past the size limit of {} nodes; save it "
                             "as RLE",
                             limits::tree_nodes};
        }
        return entry->second;
    }

    std::string& text_;
    const tree::NodeStore& store_;
    bool two_states_;
    std::unordered_map<std::uint64_t, std::size_t> written_;
    std::unordered_map<std::string, std::size_t> numbers_;
};

} // namespace

std::string write_macrocell(const Pattern& pattern) {
    std::string text =
        fmt::format("[M2] (Tessera)\n#R {}\n", to_string(pattern.rule, pattern.grid));
    if (pattern.generation != 0) {
        text += fmt::format("#G {}\n", pattern.generation);
    }
    text += write_description(pattern.description, tagged_marks) +
            write_table(pattern.rule, table_mark);

    tree::NodeStore store{tree::planes_of(pattern.cells)};
    // The root's south-east quarter starts at (0, 1).
    const tree::Tree root = tree::translated(store, tree::tree_of(pattern.cells, store), {0, -1});
    NodeWriter{text, store, pattern.rule.states == 2 && !pattern.rule.table}.write(root.level,
                                                                                   root.root);
    return text;
}

} // namespace tessera::formats
