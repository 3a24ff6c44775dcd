#pragma once

#include "ui/life/section.hpp"

namespace tessera::ui {

/// The page of the help that explains Life. True if it has led to the tour or the challenges.
bool draw_life_primer(const LifeContext& life);

} // namespace tessera::ui
