#pragma once

#include "engines/cpu/bitmap.hpp"
#include "support/thread_pool.hpp"

namespace tessera::cpu {

/// One generation of the real cells in `region`, under a range rule that is too wide for a
/// circuit. It goes cell by cell, and counts neighbours from a summed-area table.
void step_wide(const Rule& rule, const Bitmap& from, const Bitmap& to, const Rect& region,
               ThreadPool& pool);

} // namespace tessera::cpu
