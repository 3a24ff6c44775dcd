#pragma once

#include "ui/life/section.hpp"
#include "ui/widgets/box.hpp"

namespace tessera::ui {

/// The few controls of a world that is a part of somebody's web page.
void draw_embed_bar(const LifeContext& life, const Box& box);

} // namespace tessera::ui
