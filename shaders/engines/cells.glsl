// How the GPU engines store cells. Coordinates count from the top-left cell of the storage.
//
// A texel holds 32x4 cells: each component is a row, and bit 0 is the leftmost cell. A layer holds
// one bit of every cell's state. Four texels that lie below one another in the world lie side by
// side in the texture, which keeps 65536 rows within its size limit and 32x16 cells in a cache line.

// Defines PLANES, the number of layers.
#include "settings.glsl"

const ivec2 texel_cells = ivec2(32, 4);
// The side of the squares that the population index counts.
const int square_side = 64;

// Rectangles are (left, top, right, bottom), and right and bottom lie just outside.
// These are the real cells. The others are dead, or ghosts of real cells across a joined edge.
uniform ivec4 live;

ivec2 fold(ivec2 texel) {
    return ivec2(texel.x * 4 + (texel.y & 3), texel.y >> 2);
}

ivec2 unfold(ivec2 stored) {
    return ivec2(stored.x >> 2, stored.y * 4 + (stored.x & 3));
}

ivec4 cells_of(ivec2 texel) {
    return ivec4(texel, texel + 1) * texel_cells.xyxy;
}

ivec4 intersection(ivec4 a, ivec4 b) {
    return ivec4(max(a.xy, b.xy), min(a.zw, b.zw));
}

bool is_empty(ivec4 rect) {
    return any(lessThanEqual(rect.zw, rect.xy));
}

// What `enclosing` starts from.
const ivec4 nowhere = ivec4(1 << 20, 1 << 20, 0, 0);

ivec4 enclosing(ivec4 a, ivec4 b) {
    return ivec4(min(a.xy, b.xy), max(a.zw, b.zw));
}

uint bits_below(int count) {
    return count >= 32 ? ~0u : (1u << clamp(count, 0, 31)) - 1u;
}

// The bits of a column of words whose cells lie between a rectangle's sides.
uint column_mask(ivec4 rect, int column) {
    return bits_below(rect.z - column * 32) & ~bits_below(rect.x - column * 32);
}

// All bits, if a row lies between a rectangle's top and bottom.
uint row_mask(ivec4 rect, int y) {
    return uint(~((y - rect.y) >> 31) & ((y - rect.w) >> 31));
}

uvec4 mask_of(ivec4 rect, ivec2 texel) {
    int y = texel.y * 4;
    return uvec4(row_mask(rect, y), row_mask(rect, y + 1), row_mask(rect, y + 2), row_mask(rect, y + 3)) &
           column_mask(rect, texel.x);
}

// Four of the eight rows of two texels, from row `first`, which is 0 to 4.
uvec4 rows_from(uvec4 upper, uvec4 lower, int first) {
    return first == 0   ? upper
           : first == 1 ? uvec4(upper.yzw, lower.x)
           : first == 2 ? uvec4(upper.zw, lower.xy)
           : first == 3 ? uvec4(upper.w, lower.xyz)
                        : lower;
}
