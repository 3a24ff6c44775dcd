#pragma once

// State format 1 kept one world, without its history, as the piece "life".
//
// First comes RLE with the rule, grid, generation and description but no cells, and a zero byte.
// Then for each 64x64 square: its x, its y and its number of planes, and 64 rows for each plane,
// all as little-endian 64-bit words.

#include "automaton/pattern.hpp"

#include <string_view>

namespace tessera::state {

/// Throws InputError unless the bytes hold a world whose cells fit its grid and rule.
[[nodiscard]] Pattern read_format_1_world(std::string_view bytes);

} // namespace tessera::state
