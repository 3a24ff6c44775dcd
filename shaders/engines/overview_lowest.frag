#version 330 core
// The overview of blocks by their lowest state above 0.

#include "overview.glsl"

uniform usampler2D squares;

const uint no_state = 256u;

uint lowest_in(ivec2 texel, ivec4 area) {
    uvec4 candidates = occupied(texel, area);
    uint state = candidates == uvec4(0) ? no_state : 0u;
    // From the top bit down, the cells that may still be the lowest grow fewer.
    for (int plane = PLANES - 1; plane >= 0; --plane) {
        uvec4 without = candidates & ~fetch(texel, plane);
        if (without != uvec4(0)) {
            candidates = without;
        } else {
            state |= 1u << plane;
        }
    }
    return min(state, no_state);
}

// The part of a large block that is in its first square with any cells.
ivec4 first_occupied(ivec4 area) {
    ivec4 span = (area + ivec4(0, 0, square_side - 1, square_side - 1)) / square_side;
    for (int y = span.y; y < span.w; ++y) {
        for (int x = span.x; x < span.z; ++x) {
            if (texelFetch(squares, ivec2(x, y), 0).x != 0u) {
                return intersection(area, ivec4(x, y, x + 1, y + 1) * square_side);
            }
        }
    }
    return ivec4(0);
}

void main() {
    ivec4 area = cells_of_fragment();
    if ((1 << zoom) >= square_side) {
        area = first_occupied(area);
    }
    uint lowest = no_state;
    for (int y = area.y >> 2; y * 4 < area.w && lowest > 1u; ++y) {
        for (int x = area.x >> 5; x * 32 < area.z; ++x) {
            lowest = min(lowest, lowest_in(ivec2(x, y), area));
        }
    }
    value = float(lowest % no_state) / 255.0;
}
