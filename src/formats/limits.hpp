#pragma once

#include "automaton/rule.hpp"

#include <cstddef>

// What a pattern file may ask for. docs/formats.md lists these; `max_grid_side` applies too.
namespace tessera::limits {

/// After decompression. A 16384x16384 soup takes 200 MiB as RLE.
constexpr std::size_t file_bytes = std::size_t{256} << 20U;
/// The memory for a pattern's cells. A full two-state grid of the largest size takes 512 MiB.
constexpr std::size_t cell_bytes = std::size_t{768} << 20U;
/// Also for run counts. It leaves a pattern room to move before `max_coordinate`.
constexpr Coordinate coordinate = 1'000'000'000'000;
constexpr Generation generation = 1'000'000'000'000'000'000;
constexpr int tree_depth = 62;
constexpr std::size_t tree_nodes = 10'000'000;
/// Further comment lines are dropped, with a notice.
constexpr std::size_t comment_lines = 100'000;

} // namespace tessera::limits
