#pragma once

// Cells as saved state holds them. It is not a pattern format, because it is written every few
// seconds: even a large soup must cost little more than a copy. Words are little-endian.
//
// The first byte is 's' for squares or 't' for a tree. Each 64x64 square is its x, y and number of
// planes, and for each plane a mask of the rows that are not empty and then those rows, all in 64
// bits. A tree is its number of planes, and then its nodes, children first and the root last: the
// level, and either 32 rows for each plane or the numbers of four earlier nodes, all in 32 bits.
// Nodes count from 1, and 0 is an empty one.

#include "automaton/pattern.hpp"

#include <string>
#include <string_view>

namespace tessera::state {

[[nodiscard]] std::string write_cells(const Cells& cells);
/// Throws InputError if the bytes are malformed.
[[nodiscard]] Cells read_cells(std::string_view bytes);

/// State format 1 kept one world, without its history: RLE with all but the cells, a zero byte, and
/// squares whose planes have no mask and all 64 rows. Throws InputError unless the cells fit.
[[nodiscard]] Pattern read_format_1_world(std::string_view bytes);

} // namespace tessera::state
