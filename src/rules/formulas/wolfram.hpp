#pragma once

// One-dimensional rules, which draw their history downwards: each row is born from the one above.

#include "automaton/rule.hpp"

#include <memory>
#include <optional>
#include <string_view>

namespace tessera {

constexpr int last_wolfram_number = 255;

/// Bit n of the number is what follows three cells that spell n in binary. An odd rule fills empty
/// space, so its cells are those that differ from the background. Below 128 that flashes, and rows
/// take turns in the states 1 and 2.
[[nodiscard]] std::shared_ptr<const RuleTable> wolfram_table(int number);
/// An even rule is a plain one, which Golly knows as a MAP rule.
[[nodiscard]] Rule wolfram_rule(int number);
[[nodiscard]] std::optional<int> wolfram_number(const Rule& rule);

/// `W110`. Throws InputError if the number is too high.
[[nodiscard]] std::optional<Rule> read_wolfram(std::string_view text);
/// One of two rules that take turns. Each would add to the other's rows, so only the newest stays.
[[nodiscard]] std::optional<Rule> read_alternating_wolfram(std::string_view text);

} // namespace tessera
