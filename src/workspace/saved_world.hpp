#pragma once

// The form in which the open pattern is kept between launches. It is not a pattern format, because
// it is written every few seconds: even a large soup must cost little more than a copy.
//
// First comes RLE with the rule, grid, generation and description but no cells, and a zero byte.
// Then for each 64x64 square: its x, its y and its number of planes, and 64 rows for each plane,
// all as little-endian 64-bit words. Cells that are a tree are in the text instead, which is then
// macrocell.

#include "automaton/pattern.hpp"

#include <string>
#include <string_view>

namespace tessera {

[[nodiscard]] std::string write_saved_world(const Pattern& world);
/// Throws InputError unless the bytes hold a world whose cells fit its grid and rule.
[[nodiscard]] Pattern read_saved_world(std::string_view bytes);

} // namespace tessera
