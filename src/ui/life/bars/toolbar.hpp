#pragma once

#include "ui/life/section.hpp"

namespace tessera::ui {

/// Transport, speed and tools.
void draw_toolbar(const LifeContext& life, const Box& box);

} // namespace tessera::ui
