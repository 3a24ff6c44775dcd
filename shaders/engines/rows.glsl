// For kernels that make one generation of one word, from the texels around it alone.

#include "strip.glsl"

#define WORDS 1
#define HALO_TEXELS 0

// Words of a texel's four rows, and of the rows above and below it; or one cell of each.
struct Rows {
    uvec4 inner;
    uvec2 outer;
};

Rows fetch_rows(int column, int texel_y, int plane) {
    return Rows(fetch_near(column, texel_y, plane),
                uvec2(fetch_near(column, texel_y - 1, plane).w, fetch_near(column, texel_y + 1, plane).x));
}

uvec4 upper(Rows rows) {
    return uvec4(rows.outer.x, rows.inner.xyz);
}

uvec4 lower(Rows rows) {
    return uvec4(rows.inner.yzw, rows.outer.y);
}
