#version 430 core
// Puts tiles on a list after an edit or a change of rule. Each invocation looks at one tile.

#include "cells.glsl"
#include "active_tiles.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

// The tiles to look at.
uniform ivec4 tiles;
// A tile that was never listed has never had life in reach, so no rule can change it.
uniform bool only_if_listed_before;

void main() {
    ivec2 place = tiles.xy + ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(place, tiles.zw))) {
        return;
    }
    uint tile = uint(place.y * tiles_across + place.x);
    if (!only_if_listed_before || entries[entry_index(coming, tile)].state != never_listed) {
        wake_tile(tile);
        note_for_seam(cells_of_tile(tile));
    }
}
