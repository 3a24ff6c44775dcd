#version 430 core
#ifdef GL_KHR_shader_subgroup_shuffle
#extension GL_KHR_shader_subgroup_shuffle : enable
#endif
// The compute engine's pass: LANES invocations, side by side, walk down each awake tile.
//
// It overwrites the cells of two passes ago. Where it writes what was there already, the next pass
// would do the same, so only the tiles around a change are put on the coming list.

#include "pipeline.glsl"
#include "active_tiles.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(rgba32ui) uniform restrict uimage2DArray next;
// The squares that the population index must count again.
layout(r8) uniform restrict writeonly image2D stale_squares;
uniform uint slice;
// A costly kernel takes several dispatches over a slice. In each, one in `parts` groups works.
uniform uint part, parts;
// Otherwise, while every tile is awake, all cells count as changed and the old ones are not read.
uniform bool always_compare;

bool comparing;

// Says whether anything changed. Ghosts stay as they are, or else the seam is sewn again.
bool store(ivec2 texel, Texel result) {
    uvec4 real = mask_of(live, texel);
    uvec4 changes = comparing ? uvec4(0) : real;
    for (int plane = 0; plane < PLANES; ++plane) {
        ivec3 place = ivec3(fold(texel), plane);
        uvec4 old = uvec4(0);
        if (comparing) {
            old = imageLoad(next, place);
        }
        uvec4 difference = (old ^ result.planes[plane]) & real;
        if (!comparing || difference != uvec4(0)) {
            imageStore(next, place, old ^ difference);
        }
        changes |= difference;
    }
    return changes != uvec4(0);
}

// Steps a strip's rows of texels from `top` to `bottom`, and gives the cells that changed.
ivec4 step_strip(int top, int bottom, bool stores) {
    ivec4 changed = nowhere;
    for (int unfed = top - HALO_TEXELS; unfed < bottom + HALO_TEXELS;) {
        Texel results[WORDS];
        // A software renderer, whose tiles have one lane, goes through both sides of every `if`. So
        // there the rows that only fill the pipeline have a loop of their own, without the stores.
        do {
            feed(unfed++, results);
        } while (LANES == 1 && unfed <= top + HALO_TEXELS);
        int y = unfed - 1 - HALO_TEXELS;
        if (y >= top && stores) {
            for (int word = 0; word < WORDS; ++word) {
                ivec2 texel = ivec2(strip_column + word, y);
                changed = store(texel, results[word]) ? enclosing(changed, cells_of(texel)) : changed;
            }
        }
    }
    return changed;
}

void mark_stale(ivec4 changed) {
    ivec2 first = changed.xy / square_side;
    ivec2 size = (changed.zw - 1) / square_side - first + 1;
    for (int n = 0; n < size.x * size.y; ++n) {
        imageStore(stale_squares, first + ivec2(n % size.x, n / size.x), vec4(1));
    }
}

void main() {
    uint current = coming + 5u;
    if (slice == 0u && gl_GlobalInvocationID.x == 0u) {
        empty_header(coming + 1u);
    }
    // Written so that compilers see when a whole group has one tile, and keep it in one register.
    uint place = slice * slice_tiles + gl_WorkGroupID.x * group_tiles +
                 (group_tiles > 1u ? INVOCATION / uint(LANES) : 0u);
    uint awake = headers[current % 3u].count;
    if (place >= awake || gl_WorkGroupID.x % parts != part) {
        return;
    }
    comparing = always_compare || awake < tile_count;
    uint tile = entries[entry_index(current, place)].tile;
    entries[entry_index(current, tile)].state = asleep;

    ivec4 area = cells_of_tile(tile);
    area.zw = min(area.zw, live.zw);
    // A tile's lanes are one team, unless subgroups are smaller than that.
    int storing_lanes = int(TEAM) - 2 * HALOS_SHARED;
    int lane = int(INVOCATION % TEAM) - HALOS_SHARED;
    int team = int(INVOCATION % uint(LANES) / TEAM);
    ivec4 changed = nowhere;
    for (int first = area.x / 32 + team * storing_lanes * WORDS; first * 32 < area.z;
         first += LANES / int(TEAM) * storing_lanes * WORDS) {
        strip_column = first + lane * WORDS;
        bool stores = lane >= 0 && lane < storing_lanes && strip_column * 32 < area.z;
        changed = enclosing(changed, step_strip(area.y / 4, (area.w + 3) / 4, stores));
    }
    if (!is_empty(changed)) {
        wake_around(changed);
        note_for_seam(changed);
        mark_stale(changed);
    }
}
