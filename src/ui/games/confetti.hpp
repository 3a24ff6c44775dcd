#pragma once

#include "ui/widgets/box.hpp"

namespace tessera::ui {

/// Draws confetti as it is `seconds` after being thrown from the lower corners of `area`, and asks
/// for frames until it has fallen.
void draw_confetti(const Box& area, double seconds);

} // namespace tessera::ui
