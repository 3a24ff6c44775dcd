#version 330 core
// The overview of blocks that are whole squares of the population index, added up from their tallies.

#include "overview.glsl"

uniform usampler2D squares;

void main() {
    ivec4 area = (cells_of_fragment() + ivec4(0, 0, square_side - 1, square_side - 1)) / square_side;
    uint population = 0u;
    for (int y = area.y; y < area.w; ++y) {
        for (int x = area.x; x < area.z; ++x) {
            population += texelFetch(squares, ivec2(x, y), 0).x;
        }
    }
    value = density(population);
}
