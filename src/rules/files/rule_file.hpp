#pragma once

// Golly's `.rule` files. docs/rule-files.md describes them.

#include "automaton/rule.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace tessera {

namespace limits {
constexpr std::size_t rule_file_bytes = std::size_t{16} << 20U;
/// After bound variables and symmetries are spelt out.
constexpr std::size_t transitions = 1'000'000;
} // namespace limits

/// The text of one rule file, and where it comes from.
struct RuleFileText {
    std::string text;
    /// For errors: what holds the text, and which of its lines is the text's first.
    std::string source;
    int first_line = 1;

    /// What follows `@RULE`; empty if the text does not start so.
    [[nodiscard]] std::string_view name() const;
    /// False if it has only names, colours or icons.
    [[nodiscard]] bool defines_rule() const;
    /// Adds the names, colours and icons of another file, where it has none of its own.
    void borrow_style(const RuleFileText& other);
};

/// Whether decoded text is a rule file: `@RULE` starts its first line that is not blank.
[[nodiscard]] bool is_rule_file(std::string_view text);
/// Each `@RULE` line of a text starts a file, which ends before the next.
[[nodiscard]] std::vector<RuleFileText> rule_files_in(std::string_view text,
                                                      std::string_view source);

/// Throws InputError as "source:line: cause".
[[nodiscard]] Rule read_rule_file(const RuleFileText& file);

} // namespace tessera
