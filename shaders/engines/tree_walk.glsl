// Stands in for pipeline.glsl under a table that is too large for a circuit: each cell walks the
// table's decision tree, whose entries are in a texture.

// The settings define TREE_ROW_BITS, and WALK(block): the tree's outcome for a 3x3 block.
#include "rows.glsl"

uniform usampler2D tree;

uint tree_entry(uint index) {
    return texelFetch(tree, ivec2(index & bits_below(TREE_ROW_BITS), index >> TREE_ROW_BITS), 0).r;
}

Rows states_at(Rows words[PLANES], int bit) {
    Rows states = Rows(uvec4(0), uvec2(0));
    for (int plane = 0; plane < PLANES; ++plane) {
        states.inner |= ((words[plane].inner >> bit) & 1u) << plane;
        states.outer |= ((words[plane].outer >> bit) & 1u) << plane;
    }
    return states;
}

uint next_state(Rows left, Rows middle, Rows right, int row) {
    uint block[9] = uint[](upper(left)[row], upper(middle)[row], upper(right)[row],
                           left.inner[row], middle.inner[row], right.inner[row],
                           lower(left)[row], lower(middle)[row], lower(right)[row]);
    uint outcome = WALK(block);
    return outcome != 0u ? outcome - 1u : block[4];
}

void feed(int texel_y, out Texel texels[WORDS]) {
    Rows before[PLANES], words[PLANES], rightwards[PLANES];
    uvec4 anything = uvec4(0);
    for (int plane = 0; plane < PLANES; ++plane) {
        before[plane] = fetch_rows(strip_column - 1, texel_y, plane);
        words[plane] = fetch_rows(strip_column, texel_y, plane);
        Rows after = fetch_rows(strip_column + 1, texel_y, plane);
        rightwards[plane] = Rows(words[plane].inner >> 1 | after.inner << 31,
                                 words[plane].outer >> 1 | after.outer << 31);
        anything |= before[plane].inner >> 31 | words[plane].inner | rightwards[plane].inner;
        anything.xy |= before[plane].outer >> 31 | words[plane].outer | rightwards[plane].outer;
        texels[0].planes[plane] = uvec4(0);
    }
    Rows left = states_at(before, 31);
    Rows middle = states_at(words, 0);
    int width = anything == uvec4(0) ? 0 : 32;
    for (int x = 0; x < width; ++x) {
        Rows right = states_at(rightwards, x);
        uvec4 next = uvec4(next_state(left, middle, right, 0), next_state(left, middle, right, 1),
                           next_state(left, middle, right, 2), next_state(left, middle, right, 3));
        for (int plane = 0; plane < PLANES; ++plane) {
            texels[0].planes[plane] |= ((next >> plane) & 1u) << x;
        }
        left = middle;
        middle = right;
    }
}
