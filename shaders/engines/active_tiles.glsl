// The tiles that a pass of the compute engine must step. Shaders fill the list, size the dispatches
// that work through it and empty it again, so the processor never learns which tiles are awake.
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

struct Header {
    uint count;
    Dispatch seam;
    Dispatch slices[max_slices];
};
// A pass works through its own list, fills that of the next, and empties the header after that.
// So passes take three headers in turn, and two runs of entries.
layout(std430, binding = 0) buffer Lists {
    Header headers[3];
    Entry entries[];
};

// The pass whose list this shader adds to, modulo 6.
uniform uint coming;
uniform uint tile_count;
uniform int tile_rows;
#define tile_cells ivec2(TILE_WORDS * 32, tile_rows)
const uint group_tiles = uint(GROUP_SIZE / LANES);
// The first tile's top-left cell.
uniform ivec2 tile_origin;
uniform int tiles_across;
uniform uint slice_tiles;
// How many work groups it takes to sew the ghosts.
uniform uint seam_groups;

uint entry_index(uint pass, uint n) {
    return pass % 2u * tile_count + n;
}

// One group always runs, so that there is somebody to do this for the pass after.
void empty_header(uint pass) {
    headers[pass % 3u].count = 0u;
    headers[pass % 3u].seam.groups = 0u;
    for (uint slice = 0u; slice * slice_tiles < tile_count; ++slice) {
        headers[pass % 3u].slices[slice].groups = slice == 0u ? 1u : 0u;
    }
}

void wake_tile(uint tile) {
    // Many invocations wake each tile, and most need only look.
    uint entry = entry_index(coming, tile);
    if (entries[entry].state != listed && atomicExchange(entries[entry].state, listed) != listed) {
        uint place = atomicAdd(headers[coming % 3u].count, 1u);
        entries[entry_index(coming, place)].tile = tile;
        if (place > 0u && place % group_tiles == 0u) {
            atomicAdd(headers[coming % 3u].slices[place / slice_tiles].groups, 1u);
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
        atomicMax(headers[coming % 3u].seam.groups, seam_groups);
    }
}
