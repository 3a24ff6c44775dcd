#pragma once

// Grids that were made in other programs than Life's: spreadsheets, scripts and paint programs.

#include "formats/pattern_builder.hpp"

namespace tessera::formats {

/// Whether decoded text is a grid of numbers or of `#` and `.`, or a list of coordinate pairs.
[[nodiscard]] bool is_sheet(std::string_view text);
/// Throws TextError.
void read_sheet(std::string_view text, PatternBuilder& builder);

[[nodiscard]] bool is_png(std::string_view bytes);
/// A cell for each pixel: alive if it is dark, or with `invert` if it is light. Throws InputError.
void read_png(std::string_view bytes, bool invert, PatternBuilder& builder);

} // namespace tessera::formats
