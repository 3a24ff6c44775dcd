#pragma once

#include "games/slide/game.hpp"

#include <string>
#include <string_view>

namespace tessera::games::slide {

/// Reads tiles row by row, with 0 for each of one or two gaps. Throws InputError with the cause,
/// which calls them `what`.
[[nodiscard]] Board parse_board(std::string_view text, BoardShape shape,
                                std::string_view what = "board");

/// "7x6 gaps 2 strict rows", or for the player's own goal "2x2 gaps 1 free goal 3 0 1 2".
[[nodiscard]] std::string to_string(const Mode& mode);
/// The mode, and then "seed 7", or "board" and the position.
[[nodiscard]] std::string to_string(const Deal& deal);

/// Reads what to_string writes, a bare seed or a bare board. What the text leaves out is taken
/// from `usual` where that fits. Throws InputError with the cause, also for an unsolvable board.
[[nodiscard]] Deal parse_deal(std::string_view text, const Deal& usual = {});

} // namespace tessera::games::slide
