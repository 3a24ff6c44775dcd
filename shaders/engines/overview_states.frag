#version 330 core
// The overview of single cells: their states.

#include "overview.glsl"

void main() {
    ivec2 cell = cells_of_fragment().xy;
    uint state = 0u;
    for (int plane = 0; plane < PLANES; ++plane) {
        state |= ((fetch(cell >> ivec2(5, 2), plane)[cell.y & 3] >> (cell.x & 31)) & 1u) << plane;
    }
    value = float(state) / 255.0;
}
