#version 330 core
// Tallies the real cells of one square, unless it has not changed.

#include "cells_sampled.glsl"
#include "tally.glsl"

// A square has changed if it is marked in the texture or lies in the rectangle.
uniform sampler2D stale_squares;
uniform ivec4 stale_rect;

out uvec4 tally;

// How many bits lie below the lowest one that is set, and up to the highest one.
ivec2 span_of(uint low, uint high) {
    uvec2 words = uvec2(low, high);
    uvec2 below = (words - 1u) & ~words;
    for (int shift = 1; shift < 32; shift *= 2) {
        words |= words >> shift;
    }
    return ivec2(count_bits(uvec4(below.x, low == 0u ? below.y : 0u, 0, 0)),
                 count_bits(uvec4(high == 0u ? words.x : ~0u, words.y, 0, 0)));
}

void main() {
    ivec2 square = ivec2(gl_FragCoord.xy);
    if (texelFetch(stale_squares, square, 0).r == 0.0 &&
        is_empty(intersection(ivec4(square, square + 1), stale_rect))) {
        discard;
    }
    ivec2 first = square * square_side / texel_cells;
    uint population = 0u;
    // A bit for each column, and for each row, that holds a cell.
    uvec2 columns = uvec2(0);
    uvec2 rows = uvec2(0);
    for (int y = 0; y < square_side / 4; ++y) {
        uvec4 left = occupied(first + ivec2(0, y), live);
        uvec4 right = occupied(first + ivec2(1, y), live);
        population += count_bits(left) + count_bits(right);
        columns |= uvec2(left.x | left.y | left.z | left.w, right.x | right.y | right.z | right.w);
        uvec4 used = min(left | right, 1u) << uvec4(0, 1, 2, 3);
        uint bits = (used.x | used.y | used.z | used.w) << (y * 4 & 31);
        rows |= y < 8 ? uvec2(bits, 0) : uvec2(0, bits);
    }
    tally = pack_tally(population, ivec4(span_of(columns.x, columns.y), span_of(rows.x, rows.y)).xzyw);
}
