#version 330 core
// Gives each texel with its ghosts filled in.

#include "cells_sampled.glsl"
#include "seam.glsl"

layout(location = 0) out uvec4 sewn[PLANES];

void main() {
    ivec2 texel = unfold(ivec2(gl_FragCoord.xy));
    for (int plane = 0; plane < PLANES; ++plane) {
        sewn[plane] = with_ghosts(texel, plane, fetch(texel, plane));
    }
}
