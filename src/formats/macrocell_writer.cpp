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
    NodeWriter(std::string& text, bool two_states) : text_{text}, two_states_{two_states} {}

    std::size_t branch(int level, const Quarters& quarters) {
        return quarters == Quarters{} ? 0
                                      : node(fmt::format("{} {}", level, fmt::join(quarters, " ")));
    }

    /// The part of a chunk with side 2^level. At level 0 this gives a state.
    std::size_t square(const Cells::Chunk& chunk, int level, std::size_t x, std::size_t y) {
        if (two_states_ && level == 3) {
            return leaf(chunk.front(), x, y);
        }
        if (level == 0) {
            std::size_t state = 0;
            for (std::size_t plane = 0; plane < chunk.size(); ++plane) {
                state |= ((chunk[plane][y] >> x) & 1U) << plane;
            }
            return state;
        }
        const std::size_t half = std::size_t{1} << (level - 1);
        return branch(level, {square(chunk, level - 1, x, y), square(chunk, level - 1, x + half, y),
                              square(chunk, level - 1, x, y + half),
                              square(chunk, level - 1, x + half, y + half)});
    }

private:
    std::size_t leaf(const Cells::Plane& plane, std::size_t x, std::size_t y) {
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
    bool two_states_;
    std::unordered_map<std::string, std::size_t> numbers_;
};

/// The nodes of one level that have cells, by position in units of their own side.
using Layer = std::map<Point, std::size_t>;

/// The nodes of `layer` in fours, after moving them by `offset`.
std::map<Point, Quarters> grouped(const Layer& layer, Point offset) {
    std::map<Point, Quarters> groups;
    for (const auto& [position, number] : layer) {
        const auto [x, y] = position + offset;
        groups[{floor_div(x, 2), floor_div(y, 2)}].at(
            static_cast<std::size_t>(floor_mod(y, 2) * 2 + floor_mod(x, 2))) = number;
    }
    return groups;
}

} // namespace

std::string write_macrocell(const Pattern& pattern) {
    std::string text =
        fmt::format("[M2] (Tessera)\n#R {}\n", to_string(pattern.rule, pattern.grid));
    if (pattern.generation != 0) {
        text += fmt::format("#G {}\n", pattern.generation);
    }
    text += write_description(pattern.description, tagged_marks);

    NodeWriter nodes{text, pattern.rule.states == 2};
    int level = 6;
    Layer layer;
    // The root's south-east quarter starts at (0, 1).
    const Cells cells = pattern.cells.translated({0, -1});
    for (const auto& [corner, chunk] : cells.chunks()) {
        layer[{corner.x / Cells::chunk_size, corner.y / Cells::chunk_size}] =
            nodes.square(chunk, level, 0, 0);
    }
    while (!layer.empty()) {
        ++level;
        // The root is made of the four nodes that meet at the origin.
        if (const auto root = grouped(layer, {1, 1}); root.size() == 1 && root.contains({0, 0})) {
            nodes.branch(level, root.begin()->second);
            break;
        }
        for (const auto& [position, quarters] : grouped(std::exchange(layer, {}), {})) {
            layer[position] = nodes.branch(level, quarters);
        }
    }
    return text;
}

} // namespace tessera::formats
