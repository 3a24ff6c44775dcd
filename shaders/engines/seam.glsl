// Fills ghost cells with the real cells that they copy. The includer defines `fetch`.

// Row n describes stitch n of automaton/layout.hpp: its ghosts; then its source, across and down.
uniform usampler2D stitches;
uniform int stitch_count;

ivec4 stitch_field(int stitch, int field) {
    return ivec4(texelFetch(stitches, ivec2(field, stitch), 0));
}

// The 32x4 cells from `corner`, which need not be the corner of a texel.
uvec4 cells_from(ivec2 corner, int plane) {
    ivec2 texel = corner >> ivec2(5, 2);
    uvec4 words[2];
    for (int side = 0; side < 2; ++side) {
        // Rows and columns outside the storage are never wanted, but must not be fetched.
        ivec2 last = (live.zw - 1) >> ivec2(5, 2);
        words[side] = rows_from(fetch(clamp(texel + ivec2(side, 0), ivec2(0), last), plane),
                                fetch(clamp(texel + ivec2(side, 1), ivec2(0), last), plane),
                                corner.y & 3);
    }
    return (words[0] >> (corner.x & 31)) | (words[1] << 1 << (31 - (corner.x & 31)));
}

uvec4 apply_stitch(int stitch, ivec2 texel, int plane, uvec4 rows) {
    ivec4 ghosts = stitch_field(stitch, 0);
    ivec4 directions = stitch_field(stitch, 2);
    ivec4 area = cells_of(texel);
    ivec2 offset = area.xy - ghosts.xy;
    ivec2 source = stitch_field(stitch, 1).xy + directions.xy * offset.x + directions.zw * offset.y;

    uvec4 copies = cells_from(source, plane);
    if (directions != ivec4(1, 0, 0, 1)) {
        // The copy is mirrored or turned, so it goes cell by cell.
        ivec4 part = intersection(ghosts, area) - area.xyxy;
        ivec2 size = part.zw - part.xy;
        copies = uvec4(0);
        for (int n = 0; n < size.x * size.y; ++n) {
            ivec2 ghost = part.xy + ivec2(n % size.x, n / size.x);
            ivec2 cell = source + directions.xy * ghost.x + directions.zw * ghost.y;
            uint bit = (fetch(cell >> ivec2(5, 2), plane)[cell.y & 3] >> (cell.x & 31)) & 1u;
            copies |= uvec4(equal(ivec4(0, 1, 2, 3), ivec4(ghost.y))) * (bit << ghost.x);
        }
    }
    return rows ^ ((rows ^ copies) & mask_of(ghosts, texel));
}

// The first stitch from `stitch` on that has ghosts in the texel.
int next_stitch(int stitch, ivec2 texel) {
    while (stitch < stitch_count && is_empty(intersection(stitch_field(stitch, 0), cells_of(texel)))) {
        ++stitch;
    }
    return stitch;
}

uvec4 with_ghosts(ivec2 texel, int plane, uvec4 rows) {
    for (int stitch = next_stitch(0, texel); stitch < stitch_count; stitch = next_stitch(stitch + 1, texel)) {
        rows = apply_stitch(stitch, texel, plane, rows);
    }
    return rows;
}
