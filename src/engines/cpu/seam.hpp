#pragma once

#include "engines/cpu/tile_set.hpp"

namespace tessera::cpu {

/// Fills in a bitmap's ghost cells, and wakes the tiles that see one change.
void sew(const Layout& layout, const Bitmap& cells, TileSet& awake);

} // namespace tessera::cpu
