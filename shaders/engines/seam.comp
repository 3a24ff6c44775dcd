#version 430 core
// Fills in the ghosts in place, one texel an invocation, and wakes the tiles that see a change.
//
// A texel may hold both ghosts and real cells, so one invocation may read it while another writes
// it. Either order gives the same real cells, and only those are used.

#include "cells.glsl"
#include "active_tiles.glsl"

layout(local_size_x = 64) in;

layout(rgba32ui) uniform uimage2DArray cells;

uvec4 fetch(ivec2 texel, int plane) {
    return imageLoad(cells, ivec3(fold(texel), plane));
}

#include "seam.glsl"

// The ghosts lie in the texels between these two rectangles.
uniform ivec4 outer;
uniform ivec4 inner;

// Texel n of the frame: first those beside the hole, then those above and below it.
ivec2 frame_texel(int n) {
    ivec2 hole = inner.zw - inner.xy;
    int width = outer.z - outer.x;
    int beside = (width - hole.x) * hole.y;
    if (n < beside) {
        ivec2 texel = ivec2(outer.x + n / hole.y, inner.y + n % hole.y);
        return texel + ivec2(texel.x >= inner.x ? hole.x : 0, 0);
    }
    ivec2 texel = outer.xy + ivec2((n - beside) % width, (n - beside) / width);
    return texel + ivec2(0, texel.y >= inner.y ? hole.y : 0);
}

void main() {
    ivec2 texel = frame_texel(int(gl_GlobalInvocationID.x));
    if (texel.y >= outer.w) {
        return;
    }
    bool changed = false;
    for (int plane = 0; plane < PLANES; ++plane) {
        uvec4 old = fetch(texel, plane);
        uvec4 sewn = with_ghosts(texel, plane, old);
        imageStore(cells, ivec3(fold(texel), plane), sewn);
        changed = changed || sewn != old;
    }
    if (changed) {
        wake_around(cells_of(texel));
    }
}
