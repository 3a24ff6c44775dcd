#pragma once

#include "automaton/grid.hpp"
#include "automaton/rule.hpp"
#include "support/scanner.hpp"

#include <optional>
#include <string>
#include <string_view>

// The notations that rule_text.cpp chooses among, one file each. A reader takes text without
// spaces. It gives nothing if the text is in another notation, and throws InputError if the text
// is in its own but wrong.
namespace tessera::notation {

/// `B3/S23`, `23/3`, `B2-a/S12`, `B2/S34H`, `345/2/4`, `g4b2s345`, `B45X/S34L`.
[[nodiscard]] std::optional<Rule> read_birth_survival(std::string_view text);
/// Gives nothing if the notation, as far as Golly knows it, cannot express the rule.
[[nodiscard]] std::optional<std::string> write_birth_survival(const BlockRule& rule, int states);
/// For the shapes from `triangle_all` on.
[[nodiscard]] std::string write_triangular(const RangeRule& rule, int states);

/// `M0,8,4,3,...` or MCell's `MS,D0;8;4;3;...`.
[[nodiscard]] std::optional<Rule> read_margolus(std::string_view text);
[[nodiscard]] std::string write_margolus(const MargolusRule& rule);

/// `MAP` and the whole table in base 64.
[[nodiscard]] std::optional<Rule> read_map(std::string_view text, Marking marking);
[[nodiscard]] std::string write_map(const BlockRule& rule, int states, Marking marking);

/// `R5,C0,M1,S34..58,B34..45,NM`, `R5,C2,S33-57,B34-45`, `5,34,45,34,58`, `r5b34t45s34t58`,
/// `r2b0000c0s0001e0`.
[[nodiscard]] std::optional<Rule> read_range(std::string_view text);
[[nodiscard]] std::string write_range(const RangeRule& rule, int states);

/// What follows the N of a range rule: `M`, `+`, `@891891`, `W111101111,012`. Reading needs the
/// rule's range and number of states.
void read_range_shape(std::string_view text, int states, RangeRule& rule);
[[nodiscard]] std::string write_range_shape(const RangeRule& rule);

/// Throws InputError, with the family's name, for 3D rules.
void refuse_other_grids(std::string_view text);

/// What follows the colon: `T64,48`, `K30*+1,20`, `S30`.
[[nodiscard]] Grid read_grid(std::string_view text);
[[nodiscard]] std::string write_grid(const Grid& grid);

[[nodiscard]] std::vector<int> take_hex_digits(Scanner& scanner);

/// Throws InputError unless there is a number and it is from 2 to `max_states`.
[[nodiscard]] int checked_states(std::optional<std::int64_t> states);

} // namespace tessera::notation
