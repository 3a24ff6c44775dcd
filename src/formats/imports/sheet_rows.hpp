#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace tessera::formats {

/// The fields of one row of a sheet, without spaces and quotes around them.
struct SheetRow {
    std::string_view line;
    std::vector<std::string_view> fields;
};

/// Cuts a text into rows and fields, in the way that its lines suggest.
class SheetRows {
public:
    explicit SheetRows(std::string_view text);

    /// Each character is a field, as in `.#.` and `010`.
    [[nodiscard]] bool by_character() const { return separator_ == no_separator; }
    /// Empty at the end. It skips comment lines, and blank ones except in a picture.
    [[nodiscard]] std::optional<SheetRow> next();

private:
    static constexpr char no_separator = 0;

    [[nodiscard]] std::string_view take_row();
    [[nodiscard]] std::vector<std::string_view> split(std::string_view line) const;

    std::string_view rest_;
    /// Each row is in brackets, as in `(1, 0)` and `[[0, 1, 0], [0, 0, 1]]`.
    bool bracketed_;
    char separator_;
};

/// The state that a field spells, such as `1`, `1.0`, `TRUE`, `x` or nothing at all.
[[nodiscard]] std::optional<int> state_in(std::string_view field);
/// A whole number, which may be negative.
[[nodiscard]] std::optional<std::int64_t> integer_in(std::string_view field);

} // namespace tessera::formats
