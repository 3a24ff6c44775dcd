#pragma once

#include "games/slide/click_table.hpp"

namespace tessera::games::slide {

/// Solves any solvable board in milliseconds, the way a person does: a row or a column at a time,
/// never touching it again. The result is long, so this is the answer of last resort.
/// The goal must be one that clicks can finish; see closing_drag.
[[nodiscard]] Clicks solve_in_stages(const Board& board, const Board& goal);

} // namespace tessera::games::slide
