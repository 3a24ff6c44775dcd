#include "rules/formulas/wolfram.hpp"

#include "automaton/family.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

#include <algorithm>

namespace tessera {
namespace {

constexpr Block row_above_shift = 6;

bool bit_of(int number, unsigned place) {
    return ((number >> place) & 1) != 0;
}

bool background_flashes(int number) {
    return bit_of(number, 0) && !bit_of(number, 7);
}

/// Whether a cell differs from the background, given which of the three above it differ.
bool differs_below(int number, unsigned above, bool background_alive) {
    const unsigned background = background_alive ? 7 : 0;
    return bit_of(number, above ^ background) != bit_of(number, background);
}

Formula::Verdict next_in_row(int number, const NineCells& cells) {
    if (cells[centre_cell] != 0) {
        return {cells[centre_cell], "Its row is already drawn."};
    }
    const auto above = std::span{cells}.first(3);
    const State row_state = std::ranges::max(above);
    const bool flashes = background_flashes(number);
    if (flashes && (std::ranges::max(std::span{cells}.subspan(3)) != 0 ||
                    (row_state == 2 && std::ranges::count(above, 1) > 0))) {
        return {0, "Cells are born only just below the last row."};
    }
    unsigned differing = 0;
    for (const State state : above) {
        differing = 2 * differing + (state != 0 ? 1 : 0);
    }
    if (!differs_below(number, differing, flashes ? row_state == 2 : bit_of(number, 0))) {
        return {0, "Below the three cells above it, the rule's number gives the background."};
    }
    return {static_cast<State>(flashes ? 3 - row_state : 1),
            "Below the three cells above it, the rule's number gives a cell."};
}

/// For a number whose background does not flash.
BlockRule row_below(int number, bool rows_stay) {
    BlockRule rule;
    for (Block block = 0; block < block_count; ++block) {
        rule.lives[block] = (rows_stay && (block & centre_bit) != 0) ||
                            differs_below(number, block >> row_above_shift, bit_of(number, 0));
    }
    return rule;
}

std::optional<int> number_after_w(std::string_view text) {
    Scanner scanner{text};
    const auto number = scanner.take("W") ? scanner.take_unsigned() : std::nullopt;
    if (!number || !scanner.done()) {
        return std::nullopt;
    }
    if (*number > last_wolfram_number) {
        throw InputError{"a Wolfram rule needs a number from 0 to {}", last_wolfram_number};
    }
    return static_cast<int>(*number);
}

} // namespace

std::shared_ptr<const RuleTable> wolfram_table(int number) {
    Formula formula{
        .cells = {centre_cell, 0, 1, 2, 3, 5, 6, 7, 8},
        .summary = "Each cell of a new row follows from the three above it.",
        .decide = [number](const NineCells& cells) { return next_in_row(number, cells); }};
    StateStyle style{.names = {{1, "alive"}}};
    if (background_flashes(number)) {
        formula.states = 3;
        formula.summary += " Empty rows would flash, so cells show where they differ from that.";
        style = {.names = {{1, "alive in an empty row"}, {2, "dead in a full row"}},
                 .colours = {{1, 0x3EE6B4}, {2, 0x4D9CFF}}};
    } else if (bit_of(number, 0)) {
        formula.summary += " Empty rows would fill up, so it is shown in negative.";
    }
    return std::make_shared<const RuleTable>(fmt::format("W{}", number), "", std::move(formula),
                                             std::move(style));
}

Rule wolfram_rule(int number) {
    // As a plain rule, W0 would be taken for B/S012345678.
    return number % 2 == 0 && number > 0 ? Rule{row_below(number, true)}
                                         : rule_of(wolfram_table(number));
}

std::optional<int> wolfram_number(const Rule& rule) {
    if (rule.table) {
        return rule.table->formula() != nullptr ? number_after_w(rule.table->name()) : std::nullopt;
    }
    const auto* near = family_as<BlockRule>(rule);
    int number = 0;
    for (Block above = 1; near != nullptr && above < 8; ++above) {
        number |= near->lives[above << row_above_shift] ? 1 << above : 0;
    }
    return number > 0 && rule == wolfram_rule(number) ? std::optional{number} : std::nullopt;
}

std::optional<Rule> read_wolfram(std::string_view text) {
    const std::optional<int> number = number_after_w(text);
    if (!number) {
        return std::nullopt;
    }
    return *number == 0 ? Rule{row_below(0, true)} : wolfram_rule(*number);
}

std::optional<Rule> read_alternating_wolfram(std::string_view text) {
    const std::optional<int> number = number_after_w(text);
    if (number && background_flashes(*number)) {
        throw InputError{"an odd Wolfram rule below 128 cannot alternate"};
    }
    return number ? std::optional{Rule{row_below(*number, false)}} : std::nullopt;
}

} // namespace tessera
