#pragma once

#include "formats/pattern_builder.hpp"

// Each format has a file of its own. A reader takes decoded text and throws TextError.
namespace tessera::formats {

void read_rle(std::string_view text, PatternBuilder& builder);
void read_plaintext(std::string_view text, PatternBuilder& builder);
/// Life 1.05 and 1.06.
void read_lif(std::string_view text, PatternBuilder& builder);
void read_macrocell(std::string_view text, PatternBuilder& builder);
void read_mcell(std::string_view text, PatternBuilder& builder);
void read_apgcode(std::string_view text, PatternBuilder& builder);

/// Reads one row of a picture such as `.O.O` or `.*.*`, as plaintext and Life 1.05 draw them. A
/// space is a dead cell, a dollar is ten, and a count repeats a cell as in `5.O`.
void read_dotted_row(std::string_view row, Point start, CellCollector& cells);

/// Whether `text` starts with `x = 3, y =`.
[[nodiscard]] bool starts_with_rle_header(std::string_view text);
/// Whether a line starts with `x =`, as even a damaged header does.
[[nodiscard]] bool looks_like_rle_header(std::string_view line);
/// Whether a line moves the cursor of the program dblife, as `5k10h@!` does.
[[nodiscard]] bool is_dblife_command(std::string_view line);
/// Whether a line is an apgcode, alone or in a Catagolue address.
[[nodiscard]] bool is_apgcode(std::string_view line);

/// Recognises the format of `text` and reads it.
void read_any_format(std::string_view text, PatternBuilder& builder);

} // namespace tessera::formats
