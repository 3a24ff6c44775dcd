#include "formats/imports/sheet_rows.hpp"

#include "automaton/rule.hpp"
#include "formats/text/lines.hpp"

#include <algorithm>
#include <array>

namespace tessera::formats {
namespace {

constexpr std::string_view opening_brackets = "([{";
constexpr std::string_view closing_brackets = ")]}";

/// Unlike a row of `#` and `.`, a comment has words or numbers.
bool is_comment(std::string_view line) {
    line = trimmed(line);
    return is_remark(line) && (line.front() == '!' || std::ranges::any_of(line, [](char c) {
                                   return is_letter(c) || is_digit(c);
                               }));
}

bool is_bracketed(std::string_view text) {
    text = trimmed(text);
    return !text.empty() && opening_brackets.find(text.front()) != std::string_view::npos &&
           text.find_first_not_of("0123456789+-.,; \t\n()[]{}") == std::string_view::npos;
}

std::string_view unquoted(std::string_view field) {
    field = trimmed(field);
    const bool quoted = field.size() >= 2 && field.front() == field.back() &&
                        (field.front() == '"' || field.front() == '\'');
    return quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

bool is_separated_by(std::string_view line, char separator) {
    const std::string_view inside = trimmed(line);
    if (separator == ' ') {
        // Among hashes alone, spaces are dead cells.
        return inside.find(' ') != std::string_view::npos &&
               inside.find_first_not_of("# ") != std::string_view::npos;
    }
    // Tabs around other separators only indent.
    const bool indents = separator == '\t' && inside.find_first_of(",; ") != std::string_view::npos;
    return (indents ? inside : line).find(separator) != std::string_view::npos;
}

char separator_in_brackets(std::string_view text) {
    return text.find(',') != std::string_view::npos ? ',' : ' ';
}

/// The separator that most of the first lines have. A title may hold any of them.
char separator_of(std::string_view text) {
    constexpr std::string_view separators = "\t;,| ";
    std::array<int, separators.size()> lines_with{};
    int lines = 0;
    for (; !text.empty() && lines < 200;) {
        const std::string_view line = take_line(text);
        if (is_comment(line) || line.find_first_not_of(' ') == std::string_view::npos) {
            continue;
        }
        ++lines;
        for (std::size_t kind = 0; kind < separators.size(); ++kind) {
            lines_with[kind] += is_separated_by(line, separators[kind]) ? 1 : 0;
        }
    }
    for (std::size_t kind = 0; kind < separators.size(); ++kind) {
        if (2 * lines_with[kind] > lines) {
            return separators[kind];
        }
    }
    return 0;
}

} // namespace

SheetRows::SheetRows(std::string_view text)
    : rest_{text}, bracketed_{is_bracketed(text)},
      separator_{bracketed_ ? separator_in_brackets(text) : separator_of(text)} {}

std::string_view SheetRows::take_row() {
    if (!bracketed_) {
        return take_line(rest_);
    }
    const std::string_view before = rest_.substr(0, rest_.find_first_of(closing_brackets));
    rest_.remove_prefix(std::min(before.size() + 1, rest_.size()));
    const std::size_t opening = before.find_last_of(opening_brackets);
    return opening != std::string_view::npos ? before.substr(opening + 1) : std::string_view{};
}

std::vector<std::string_view> SheetRows::split(std::string_view line) const {
    std::vector<std::string_view> fields;
    Scanner scanner{separator_ == ' ' ? trimmed(line) : line};
    while (by_character() && !scanner.done()) {
        const std::string_view start = scanner.rest();
        scanner.take_char();
        scanner.take_while([](char c) { return (c & 0xC0) == 0x80; });
        fields.push_back(trimmed(start.substr(0, start.size() - scanner.rest().size())));
    }
    for (bool more = !by_character(); more; more = scanner.take_char() != 0) {
        if (separator_ == ' ') {
            scanner.skip_spaces();
        }
        fields.push_back(unquoted(scanner.take_while([&, quoted = false](char c) mutable {
            quoted = quoted != (c == '"');
            return quoted || (separator_ == ' ' ? !is_space(c) : c != separator_);
        })));
    }
    return fields;
}

std::optional<SheetRow> SheetRows::next() {
    while (!rest_.empty()) {
        const std::string_view line = take_row();
        const bool blank = line.find_first_not_of(' ') == std::string_view::npos;
        if (!is_comment(line) && (!blank || by_character())) {
            return SheetRow{line, split(line)};
        }
    }
    return std::nullopt;
}

std::optional<std::int64_t> integer_in(std::string_view field) {
    Scanner scanner{field};
    const std::optional<std::int64_t> number = scanner.take_signed();
    if (!number || scanner.done()) {
        return number;
    }
    // Spreadsheets and scripts write 12 as 12.0, 12,00 or 1.2e+01.
    std::string digits{field.substr(0, field.size() - scanner.rest().size())};
    const std::string_view fraction =
        scanner.take(".") || scanner.take(",") ? scanner.take_while(is_digit) : "";
    const std::int64_t exponent = scanner.take("e") ? scanner.take_signed().value_or(-1) : 0;
    const auto shift = static_cast<std::size_t>(exponent);
    if (!scanner.done() || exponent < 0 || exponent > 18 ||
        fraction.find_first_not_of('0', shift) != std::string_view::npos) {
        return std::nullopt;
    }
    digits += (std::string{fraction} + std::string(shift, '0')).substr(0, shift);
    return Scanner{digits}.take_signed();
}

std::optional<int> state_in(std::string_view field) {
    constexpr auto dead = std::to_array<std::string_view>(
        {"", "0", ".", "-", "_", "false", "\u00B7", "\u25A1", "\u25CB", "\u2B1C"});
    constexpr auto alive = std::to_array<std::string_view>(
        {"1", "#", "x", "o", "*", "true", "\u2588", "\u25A0", "\u25CF", "\u2B1B"});
    const std::string lower = to_lower(field);
    if (std::ranges::find(dead, lower) != dead.end()) {
        return 0;
    }
    if (std::ranges::find(alive, lower) != alive.end()) {
        return 1;
    }
    const std::int64_t number = integer_in(field).value_or(-1);
    return number >= 0 && number < max_states ? std::optional{static_cast<int>(number)}
                                              : std::nullopt;
}

} // namespace tessera::formats
