#pragma once

// How bright a square is that stands for many cells.

#include "automaton/engine.hpp"

#include <span>
#include <vector>

namespace tessera {

/// How quickly a square brightens with its density. The emptier a pattern is, the quicker, so that
/// a sparse one is as bright as a soup.
[[nodiscard]] double density_gain(const Statistics& pattern, int level);

/// From 0 to 1, for a square that has cells. view_density.glsl does the same.
[[nodiscard]] double far_brightness(double density, double gain);

/// The brightness of each square of a small map, from 0 to 1. The densities that occur are spread
/// over the whole range, since those of a soup are all much alike.
[[nodiscard]] std::vector<double> map_brightness(std::span<const std::uint8_t> densities);

} // namespace tessera
