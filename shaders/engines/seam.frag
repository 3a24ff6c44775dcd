#version 330 core
// Gives each texel with its ghosts filled in.

#include "cells_sampled.glsl"
#include "plane_outputs.glsl"
#include "seam.glsl"

void main() {
    ivec2 texel = unfold(ivec2(gl_FragCoord.xy));
    uvec4 sewn[PLANES];
    for (int plane = 0; plane < PLANES; ++plane) {
        sewn[plane] = with_ghosts(texel, plane, fetch(texel, plane));
    }
    put_planes(sewn);
}
