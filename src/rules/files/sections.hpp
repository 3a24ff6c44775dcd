#pragma once

// The sections of a rule file. A reader throws LineError.

#include "automaton/table/rule_table.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

namespace tessera::rule_files {

/// A line without the spaces around it. Its number counts from 1 in the file's own text.
struct Line {
    std::string_view text;
    int number = 0;

    [[nodiscard]] std::string_view without_comment() const {
        return trimmed(text.substr(0, text.find('#')));
    }
};

struct Section {
    /// Such as `@TABLE`.
    Line heading;
    /// Those that are neither blank nor only a comment.
    std::vector<Line> lines;
};

class LineError : public InputError {
public:
    template <class... Args>
    LineError(const Line& line, fmt::format_string<Args...> format, Args&&... args)
        : InputError{format, std::forward<Args>(args)...}, number_{line.number} {}

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

/// The pieces of a text between spaces and any of `separators`.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text,
                                                     std::string_view separators = "");
/// As in Golly, whatever follows the digits is ignored. Empty if the word starts otherwise.
[[nodiscard]] std::optional<std::int64_t> number_in(std::string_view word);
/// Throws unless the word is a number from 2 to `max_states`.
[[nodiscard]] int state_count_in(std::string_view word, const Line& line);

/// The lines that Golly would refuse as they are written, by number, as it would take them.
using Respellings = std::map<int, std::string>;

[[nodiscard]] TransitionList read_table(const Section& section, Respellings& respellings);
[[nodiscard]] DecisionTree read_tree(const Section& section, Respellings& respellings);

/// As in Golly, these skip the lines that they cannot use.
[[nodiscard]] std::map<int, std::string> read_names(const Section& section, int states);
[[nodiscard]] std::map<int, Rgb> read_colours(const Section& section, int states);
[[nodiscard]] StateIcons read_icons(const Section& section, int states);

} // namespace tessera::rule_files
