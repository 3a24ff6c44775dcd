// Engine::overview: each fragment stands for a block of cells.

#include "cells_sampled.glsl"

// The first block's top-left cell.
uniform ivec2 corner;
// The side of a block is 2 to this power.
uniform int zoom;

out float value;

ivec4 cells_of_fragment() {
    ivec2 first = corner + (ivec2(gl_FragCoord.xy) << zoom);
    return intersection(ivec4(first, first + (1 << zoom)), live);
}

// Viewport::density.
float density(uint population) {
    return float((population * 255u + bits_below(2 * zoom)) >> (2 * zoom)) / 255.0;
}
