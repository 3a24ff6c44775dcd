#version 430 core
// The compute engine's pass: each invocation walks down one awake tile.
//
// It overwrites the cells of two passes ago. Where it writes what was there already, the next pass
// would do the same, so only the tiles around a change are put on the coming list.

#include "pipeline.glsl"
#include "active_tiles.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 1) buffer Current { TILE_LIST_FIELDS } current;
layout(rgba32ui) uniform restrict uimage2DArray next;
// The squares that the population index must count again.
layout(r8) uniform restrict writeonly image2D stale_squares;
uniform uint slice;

// Leaves ghosts as they are, and says whether anything changed.
bool store(ivec2 texel, Texel result) {
    uvec4 real = mask_of(live, texel);
    uvec4 changes = uvec4(0);
    for (int plane = 0; plane < PLANES; ++plane) {
        ivec3 place = ivec3(fold(texel), plane);
        uvec4 old = imageLoad(next, place);
        uvec4 difference = (old ^ result.planes[plane]) & real;
        imageStore(next, place, old ^ difference);
        changes |= difference;
    }
    return changes != uvec4(0);
}

// Steps a strip's rows of texels from `top` to `bottom`, and gives the cells that changed.
ivec4 step_strip(int top, int bottom) {
    ivec4 changed = nowhere;
    for (int y = top - 2 * HALO_TEXELS; y < bottom; ++y) {
        Texel results[WORDS];
        feed(y + HALO_TEXELS, results);
        if (y >= top) {
            for (int word = 0; word < WORDS; ++word) {
                ivec2 texel = ivec2(strip_column + word, y);
                changed = store(texel, results[word]) ? enclosing(changed, cells_of(texel)) : changed;
            }
        }
    }
    return changed;
}

void mark_for_census(ivec4 changed) {
    ivec2 first = changed.xy / square_side;
    ivec2 size = (changed.zw - 1) / square_side - first + 1;
    for (int n = 0; n < size.x * size.y; ++n) {
        imageStore(stale_squares, first + ivec2(n % size.x, n / size.x), vec4(1));
    }
}

void main() {
    uint place = slice * slice_tiles + gl_GlobalInvocationID.x;
    if (place >= current.count) {
        return;
    }
    uint tile = current.entries[place].tile;
    current.entries[tile].state = asleep;

    ivec4 area = cells_of_tile(tile);
    area.zw = min(area.zw, live.zw);
    ivec4 changed = nowhere;
    for (strip_column = area.x / 32; strip_column * 32 < area.z; strip_column += WORDS) {
        changed = enclosing(changed, step_strip(area.y / 4, (area.w + 3) / 4));
    }
    if (!is_empty(changed)) {
        wake_around(changed);
        note_for_seam(changed);
        mark_for_census(changed);
    }
}
