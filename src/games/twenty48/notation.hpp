#pragma once

#include "games/twenty48/game.hpp"

#include <string>
#include <string_view>

namespace tessera::games::twenty48 {

/// The numbers on the tiles, row by row.
[[nodiscard]] std::vector<std::uint64_t> face_values(const Board& board);

/// Reads face values, which without a `shape` make a square. Throws InputError with the cause.
[[nodiscard]] Board parse_board(std::string_view text, std::optional<BoardShape> shape = {});

/// "standard 4x4".
[[nodiscard]] std::string to_string(const Mode& mode);
/// "standard 4x4 seed 7", and then the position if there is one.
[[nodiscard]] std::string to_string(const Deal& deal);

/// Reads what to_string writes, a bare seed or a bare board. What the text leaves out is taken
/// from `usual`. Throws InputError with the cause.
[[nodiscard]] Deal parse_deal(std::string_view text, const Deal& usual = {});

} // namespace tessera::games::twenty48
