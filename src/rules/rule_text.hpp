#pragma once

#include "automaton/grid.hpp"
#include "automaton/rule.hpp"
#include "support/error.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace tessera {

/// What a rule string such as `B36/S23:T64,48` says.
struct RuleText {
    Rule rule;
    /// Present if the string has a suffix.
    std::optional<Grid> grid;
};

/// A rule string is in no notation, and names nothing that is built in. It may name a rule file.
class UnknownRule : public InputError {
public:
    using InputError::InputError;
};

/// Reads a rule in any common spelling or by name. Throws InputError with the cause.
[[nodiscard]] RuleText parse_rule(std::string_view text);

/// The rule's one canonical string.
[[nodiscard]] std::string to_string(const Rule& rule);
/// The same with the grid's suffix; the infinite plane has none.
[[nodiscard]] std::string to_string(const Rule& rule, const Grid& grid);
/// The canonical string, except that an even Wolfram rule has its number and not a MAP.
[[nodiscard]] std::string to_window_string(const Rule& rule, const Grid& grid = {});

} // namespace tessera
