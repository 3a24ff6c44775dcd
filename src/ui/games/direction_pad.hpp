#pragma once

#include "games/twenty48/advisor.hpp"

namespace tessera::ui {

/// Four large buttons, set out like the arrow keys. With `advice`, each shows how good its move
/// is. Returns the one that was clicked.
[[nodiscard]] std::optional<games::Direction>
direction_pad(const std::optional<games::twenty48::Advice>& advice);

} // namespace tessera::ui
