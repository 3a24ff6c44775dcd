// The strip of cells, WORDS words wide, that an invocation walks down. Each way of stepping one
// includes this, and defines
//   HALO_TEXELS: how many texels a pass looks up and down, and
//   void feed(int texel_y, out Texel texels[WORDS]): takes in one row of texels, and gives the row
//     HALO_TEXELS above it, a pass later. That is right once it has had the 2 * HALO_TEXELS before.

#include "cells_sampled.glsl"

// An invocation's number in its work group, and how many that follow each other step strips side
// by side. A driver picks the size of subgroups for each shader, and the order of their lanes.
#if HALOS_SHUFFLED
#define SUBGROUP_LANES (uint(GROUP_SIZE) / gl_NumSubgroups)
#define INVOCATION (gl_SubgroupID * SUBGROUP_LANES + gl_SubgroupInvocationID)
#define TEAM min(SUBGROUP_LANES, uint(LANES))
#else
#define INVOCATION gl_LocalInvocationID.x
#define TEAM uint(LANES)
#endif

// The states of 32 cells, and of 32x4.
struct Word {
    uint planes[PLANES];
};
struct Texel {
    uvec4 planes[PLANES];
};

// The column of the strip's first word.
int strip_column;

// The cells beyond the storage never reach a real one, so any may stand in for them.
uvec4 fetch_near(int column, int texel_y, int plane) {
    return fetch(ivec2(clamp(column, 0, (live.z + 15) >> 5), max(texel_y, 0)), plane);
}
