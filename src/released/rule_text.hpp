#pragma once

// What is installed as automaton/rule_text.hpp.

#include "automaton/pattern.hpp"
#include "support/error.hpp"

#include <string_view>

namespace tessera {

/// The rule's one canonical string, and the same with the grid's suffix.
[[nodiscard]] std::string to_string(const Rule& rule); // NOLINT(*-redundant-declaration)
[[nodiscard]] std::string to_string(const Rule& rule, const Grid& grid); // NOLINT(*-declaration)

inline namespace released {

/// What a rule string such as `B36/S23:T64,48` says.
struct RuleText {
    Rule rule;
    std::optional<Grid> grid;
    /// The string named a History or Super rule: odd states are alive and even ones dead.
    bool states_by_parity = false;
};

/// A rule string is in no notation, and names nothing that is built in.
class UnknownRule : public InputError {
public:
    using InputError::InputError;
};

/// Reads a rule in any common spelling or by name. Throws InputError with the cause.
[[nodiscard]] RuleText parse_marked_rule(std::string_view text);
/// The same, but a History or Super rule gives its plain rule.
[[nodiscard]] RuleText parse_rule(std::string_view text);

} // namespace released
} // namespace tessera
