#pragma once

#include "support/error.hpp"
#include "support/scanner.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace tessera::formats {

/// A fault at one place in the text being read. read_pattern turns the place into a line and a
/// column, so readers never count them.
class TextError : public InputError {
public:
    /// `place` is a part of that text; only its start matters.
    template <class... Args>
    TextError(std::string_view place, fmt::format_string<Args...> format, Args&&... args)
        : InputError{format, std::forward<Args>(args)...}, place_{place} {}

    [[nodiscard]] std::string_view place() const { return place_; }

private:
    std::string_view place_;
};

/// Takes the first line from `text`, and gives it without its ending.
inline std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// Whether `text` starts with `prefix`, in any letter case.
[[nodiscard]] inline bool begins(std::string_view text, std::string_view prefix) {
    return Scanner{text}.take(prefix);
}

/// Whether a line is a spreadsheet's row with a bad value, though it starts with `#`.
[[nodiscard]] inline bool starts_with_formula_error(std::string_view line) {
    constexpr std::array errors{"#DIV/0!", "#N/A",    "#NAME?",  "#NULL!", "#NUM!",
                                "#REF!",   "#VALUE!", "#SPILL!", "#CALC!", "#ERROR!"};
    return std::ranges::any_of(errors, [&](const char* error) { return line.starts_with(error); });
}

/// Whether a trimmed line is a comment or a directive, as opposed to cells.
[[nodiscard]] inline bool is_remark(std::string_view line) {
    return (line.starts_with('#') && !starts_with_formula_error(line)) || line.starts_with('!');
}

/// The first character of `text`, in quotes, for an error message.
[[nodiscard]] inline std::string quoted_character(std::string_view text) {
    Scanner scanner{text};
    scanner.take_char();
    scanner.take_while([](char c) { return (c & 0xC0) == 0x80; });
    return quoted_excerpt(text.substr(0, text.size() - scanner.rest().size()));
}

} // namespace tessera::formats
