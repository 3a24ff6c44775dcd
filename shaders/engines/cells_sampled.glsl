// Reads one generation of cells through a sampler.

#include "cells.glsl"

uniform usampler2DArray cells;

uvec4 fetch(ivec2 texel, int plane) {
#if __VERSION__ >= 430
    return texelFetch(cells, ivec3(fold(texel), plane), 0);
#else
    // Fetching is most of a fragment's work, and llvmpipe's texelFetch looks up a mipmap level for
    // each fragment.
    vec2 centre = (vec2(fold(texel)) + 0.5) / vec2(textureSize(cells, 0).xy);
    return textureLod(cells, vec3(centre, plane), 0.0);
#endif
}

// The cells of a texel that lie in `rect` and are not dead.
uvec4 occupied(ivec2 texel, ivec4 rect) {
    uvec4 rows = uvec4(0);
    for (int plane = 0; plane < PLANES; ++plane) {
        rows |= fetch(texel, plane);
    }
    return rows & mask_of(rect, texel);
}

// GLSL 3.30 has no bitCount.
uint count_bits(uvec4 rows) {
    rows -= (rows >> 1) & 0x55555555u;
    rows = (rows & 0x33333333u) + ((rows >> 2) & 0x33333333u);
    rows = (rows + (rows >> 4)) & 0x0F0F0F0Fu;
    return ((rows.x + rows.y + rows.z + rows.w) * 0x01010101u) >> 24;
}
