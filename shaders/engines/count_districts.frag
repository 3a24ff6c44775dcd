#version 330 core
// Adds up the tallies of the squares in one district.

#include "cells.glsl"
#include "tally.glsl"

uniform usampler2D squares;
// The side of a district, in squares.
uniform int district_side;

out uvec4 tally;

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * district_side;
    ivec2 size = min(textureSize(squares, 0) - first, district_side);
    uint population = 0u;
    ivec4 bounds = nowhere;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            uvec4 part = texelFetch(squares, first + ivec2(x, y), 0);
            population += part.x;
            ivec4 placed = bounds_in(part) + ivec4(x, y, x, y) * square_side;
            bounds = part.x == 0u ? bounds : enclosing(bounds, placed);
        }
    }
    tally = pack_tally(population, bounds);
}
