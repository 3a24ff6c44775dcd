#version 330 core
// The overview of blocks that are at most a word wide, counted from the cells.

#include "overview.glsl"

void main() {
    ivec4 area = cells_of_fragment();
    uint population = 0u;
    int y = area.y >> 2;
    do {
        population += count_bits(occupied(ivec2(area.x >> 5, y), area));
    } while (++y * 4 < area.w);
    value = density(population);
}
