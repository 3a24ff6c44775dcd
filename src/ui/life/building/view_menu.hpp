#pragma once

#include "ui/life/section.hpp"

namespace tessera::ui {

/// A button that lists the document's named views, if it has any. The line goes on after it.
void draw_view_menu(const LifeContext& life);

} // namespace tessera::ui
