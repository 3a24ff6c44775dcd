#pragma once

#include "engines/cpu/bitmap.hpp"

#include <functional>

namespace tessera::cpu {

/// Fills in a bitmap's ghost cells up to `depth` from the real ones, and reports those that change.
void sew(const Layout& layout, const Bitmap& cells, int depth,
         const std::function<void(const Rect&)>& on_change);

} // namespace tessera::cpu
