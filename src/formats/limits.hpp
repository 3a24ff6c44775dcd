#pragma once

#include "automaton/rule.hpp"

#include <cstddef>

// What a pattern file may ask for. docs/formats.md lists these.
namespace tessera::limits {

/// After decompression. A 16384x16384 soup takes 200 MiB as RLE.
constexpr std::size_t file_bytes = std::size_t{256} << 20U;
/// The longest run, and the furthest that runs may add up to.
constexpr Coordinate run_length = everywhere.width;
constexpr int tree_depth = 62;
constexpr std::size_t tree_nodes = 10'000'000;
constexpr Coordinate picture_pixels = Coordinate{8192} * 8192;
constexpr std::size_t zip_files = 100'000;
/// Further comment lines are dropped, with a notice.
constexpr std::size_t comment_lines = 100'000;

} // namespace tessera::limits
