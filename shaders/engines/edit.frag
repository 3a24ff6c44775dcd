#version 330 core
// Gives the stored cells with a patch's non-zero cells written over them, or erased from them.

#include "cells_sampled.glsl"
#include "plane_outputs.glsl"

uniform usampler2DArray patch_cells;
// Where the patch's first texel belongs in `cells`.
uniform ivec2 corner;
uniform bool erasing;

void main() {
    ivec2 place = ivec2(gl_FragCoord.xy);
    uvec4 brush[PLANES], edited[PLANES];
    uvec4 touched = uvec4(0);
    for (int plane = 0; plane < PLANES; ++plane) {
        brush[plane] = texelFetch(patch_cells, ivec3(place, plane), 0);
        touched |= brush[plane];
    }
    for (int plane = 0; plane < PLANES; ++plane) {
        uvec4 kept = texelFetch(cells, ivec3(corner + place, plane), 0) & ~touched;
        edited[plane] = erasing ? kept : kept | brush[plane];
    }
    put_planes(edited);
}
