// The index keeps a population and its bounds in one texel. The bounds count from the corner of
// the area tallied, and are packed as (left, top) and (right, bottom).

uvec4 pack_tally(uint population, ivec4 bounds) {
    uvec4 edges = population == 0u ? uvec4(0) : uvec4(bounds);
    return uvec4(population, edges.xz | (edges.yw << 16), 0);
}

ivec4 bounds_in(uvec4 tally) {
    return ivec4((tally.yyzz >> uvec4(0, 16, 0, 16)) & 0xFFFFu);
}
