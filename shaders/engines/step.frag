#version 330 core
// The fragment engine's pass: each fragment steps one texel, through a pipeline one word wide.

#include "pipeline.glsl"
#include "plane_outputs.glsl"

// The real cells, and the ghosts that the next pass will use.
uniform ivec4 stepped;

void main() {
    ivec2 texel = unfold(ivec2(gl_FragCoord.xy));
    strip_column = texel.x;
    Texel result[WORDS];
#if HALO_TEXELS == 1
    // Written out, so that the compiler can drop the rows that the result does not depend on.
    feed(texel.y - 1, result);
    feed(texel.y, result);
    feed(texel.y + 1, result);
#else
    for (int y = texel.y - HALO_TEXELS; y <= texel.y + HALO_TEXELS; ++y) {
        feed(y, result);
    }
#endif
    for (int plane = 0; plane < PLANES; ++plane) {
        result[0].planes[plane] &= mask_of(stepped, texel);
    }
    put_planes(result[0].planes);
}
