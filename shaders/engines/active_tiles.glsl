// The tiles that a pass of the compute engine must step. Shaders fill the list and size the
// dispatches that work through it, so the processor never learns which tiles are awake.
// active_tiles.cpp sets up the same layout.

// A pass is cut into dispatches of `slice_tiles` tiles, so that none holds the GPU for long.
const int max_slices = 32;
// How far a pass can see, in cells.
const int reach = 16;

const uint never_listed = 0u;
const uint asleep = 1u;
const uint listed = 2u;

struct Dispatch {
    uint groups, one, another_one;
};
struct Entry {
    // Entry n holds the n-th tile of the list ...
    uint tile;
    // ... and the state of tile n.
    uint state;
};

#define TILE_LIST_FIELDS uint count; Dispatch seam; Dispatch slices[max_slices]; Entry entries[];
layout(std430, binding = 0) buffer Coming { TILE_LIST_FIELDS } coming;

const ivec2 tile_cells = ivec2(TILE_WORDS * 32, TILE_ROWS);
// The first tile's top-left cell.
uniform ivec2 tile_origin;
uniform int tiles_across;
uniform uint slice_tiles;
// How many work groups it takes to sew the ghosts.
uniform uint seam_groups;

void wake_tile(uint tile) {
    if (atomicExchange(coming.entries[tile].state, listed) != listed) {
        uint place = atomicAdd(coming.count, 1u);
        coming.entries[place].tile = tile;
        if (place % uint(GROUP_SIZE) == 0u) {
            atomicAdd(coming.slices[place / slice_tiles].groups, 1u);
        }
    }
}

ivec4 cells_of_tile(uint tile) {
    ivec2 corner = tile_origin + ivec2(int(tile) % tiles_across, int(tile) / tiles_across) * tile_cells;
    return ivec4(corner, corner + tile_cells);
}

ivec4 within_reach(ivec4 rect) {
    return rect + ivec4(-reach, -reach, reach, reach);
}

// Lists the tiles that can see the cells of `changed`.
void wake_around(ivec4 changed) {
    ivec4 seen_by = intersection(within_reach(changed), live) - tile_origin.xyxy;
    if (is_empty(seen_by)) {
        return;
    }
    ivec2 first = seen_by.xy / tile_cells;
    ivec2 size = (seen_by.zw - 1) / tile_cells - first + 1;
    for (int n = 0; n < size.x * size.y; ++n) {
        wake_tile(uint((first.y + n / size.x) * tiles_across + first.x + n % size.x));
    }
}

// Has the ghosts sewn again if they may copy cells of `changed`.
void note_for_seam(ivec4 changed) {
    if (intersection(within_reach(changed), live) != within_reach(changed)) {
        atomicMax(coming.seam.groups, seam_groups);
    }
}
