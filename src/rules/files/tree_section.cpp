#include "rules/files/sections.hpp"

#include <fmt/ranges.h>

namespace tessera::rule_files {
namespace {

struct TreeHeader {
    int states = 0;
    std::vector<std::size_t> order;
    std::optional<std::int64_t> nodes;
};

/// Gives the line as Golly spells it.
std::string read_tree_parameter(const Line& line, TreeHeader& header) {
    const std::vector<std::string_view> words = words_of(line.without_comment(), "=");
    const std::string key = words.size() >= 2 ? to_lower(words[0]) : "";
    const std::optional<std::int64_t> value = key.empty() ? std::nullopt : number_in(words[1]);
    if (key == "num_states") {
        header.states = state_count_in(words[1], line);
    } else if (key == "num_neighbors" && value == 4) {
        header.order = {1, 3, 5, 7, 4};
    } else if (key == "num_neighbors" && value == 8) {
        header.order = {0, 2, 6, 8, 1, 3, 5, 7, 4};
    } else if (key == "num_nodes" && value) {
        header.nodes = value;
    } else {
        throw LineError{line,
                        "{} does not belong here; a tree starts with num_states, num_neighbors (4 "
                        "or 8) and num_nodes",
                        quoted_excerpt(line.text)};
    }
    return fmt::format("{}={}", key, *value);
}

/// A line of the file, which counts its levels up from 1.
struct WrittenNode {
    std::int64_t level = 0;
    DecisionTree::Node made = 0;
};

WrittenNode read_node(const Line& line, const TreeHeader& header,
                      const std::vector<WrittenNode>& nodes, TreeBuilder& builder) {
    const std::vector<std::string_view> words = words_of(line.without_comment());
    const std::int64_t level = number_in(words.front()).value_or(0);
    if (level < 1 || level > std::ssize(header.order) || std::ssize(words) != header.states + 1) {
        throw LineError{line, "a node is a level from 1 to {} and then {} numbers",
                        header.order.size(), header.states};
    }
    std::u32string entries;
    for (const std::string_view word : std::span{words}.subspan(1)) {
        const auto value = static_cast<std::size_t>(number_in(word).value_or(Scanner::huge));
        if (level == 1 && value >= static_cast<std::size_t>(header.states)) {
            throw LineError{line, "there is no state {}", quoted_excerpt(word)};
        }
        if (level > 1 && (value >= nodes.size() || nodes[value].level != level - 1)) {
            throw LineError{line, "no node {} of level {} comes before this one",
                            quoted_excerpt(word), level - 1};
        }
        entries += level == 1 ? static_cast<char32_t>(value + 1) : char32_t{nodes[value].made};
    }
    // The last level asks about the centre. Unless it gives one state to all, some may stay.
    if (level == 1 && entries.find_first_not_of(entries.front()) != std::u32string::npos) {
        for (std::size_t centre = 0; centre < entries.size(); ++centre) {
            entries[centre] = entries[centre] != centre + 1 ? entries[centre] : 0;
        }
    }
    return {level, builder.node(entries)};
}

} // namespace

DecisionTree read_tree(const Section& section, Respellings& respellings) {
    TreeHeader header;
    auto line = section.lines.begin();
    for (; line != section.lines.end() && !is_digit(line->text.front()); ++line) {
        respellings[line->number] = read_tree_parameter(*line, header);
    }
    if (header.states == 0 || header.order.empty() || !header.nodes) {
        throw LineError{section.heading,
                        "the tree must start with num_states, num_neighbors and num_nodes"};
    }
    TreeBuilder builder{header.states, header.order};
    std::vector<WrittenNode> nodes;
    for (; line != section.lines.end(); ++line) {
        nodes.push_back(read_node(*line, header, nodes, builder));
        if (line->text.find_first_not_of("0123456789 ") != std::string_view::npos) {
            std::vector<std::int64_t> numbers;
            for (const std::string_view word : words_of(line->without_comment())) {
                numbers.push_back(*number_in(word));
            }
            respellings[line->number] = fmt::format("{}", fmt::join(numbers, " "));
        }
        if (builder.too_large()) {
            throw LineError{*line, "the tree is past the size limit of {} entries",
                            DecisionTree::max_entries};
        }
    }
    if (std::ssize(nodes) != *header.nodes) {
        throw LineError{section.lines.back(), "the tree has {} nodes, and num_nodes says {}",
                        nodes.size(), *header.nodes};
    }
    if (nodes.empty() || nodes.back().level != std::ssize(header.order)) {
        throw LineError{section.lines.back(), "the last node must be the root, of level {}",
                        header.order.size()};
    }
    return builder.finish(nodes.back().made);
}

} // namespace tessera::rule_files
