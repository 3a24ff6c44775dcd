// Stands in for pipeline.glsl while a rule of the nearest neighbours is new. The rule is data, so
// nothing is compiled for it, at the price of some forty times the gates of Life.

#include "rows.glsl"

// Bit n of these 512 says whether the centre of block n lives. North-west is a block's highest bit.
uniform uint lives[16];
uniform uint states;

// All bits, if one of `value` is set.
uint spread(uint value, int bit) {
    return uint(int(value << (31 - bit)) >> 31);
}

// The cells that are as one bit of `value` says.
uvec4 matching(uvec4 cells, uint value, int bit) {
    return cells ^ spread(~value, bit);
}

Rows fetch_alive(int column, int texel_y) {
    Rows alive = fetch_rows(column, texel_y, 0);
    for (int plane = 1; plane < PLANES; ++plane) {
        Rows dying = fetch_rows(column, texel_y, plane);
        alive = Rows(alive.inner & ~dying.inner, alive.outer & ~dying.outer);
    }
    return alive;
}

uvec4 living(Rows left, Rows middle, Rows right) {
    uvec4 below[8];
    for (uint row = 0u; row < 8u; ++row) {
        below[row] = matching(lower(left), row, 2) & matching(lower(middle), row, 1) & matching(lower(right), row, 0);
    }
    uvec4 anything = left.inner | middle.inner | right.inner;
    anything.xy |= left.outer | middle.outer | right.outer;
    uvec4 found = uvec4(0);
    // A word of the rule holds the blocks that agree in their first four cells.
    for (uint word = anything == uvec4(0) ? 16u : 0u; word < 16u; ++word) {
        uint outcomes = lives[word];
        uvec4 by_last_five = uvec4(0);
        for (int pair = 0; pair < 4; ++pair) {
            uvec4 by_last_three = uvec4(0);
            for (int row = 0; row < 8; ++row) {
                by_last_three |= below[row] & spread(outcomes, pair * 8 + row);
            }
            by_last_five |= by_last_three & matching(middle.inner, uint(pair), 1) & matching(right.inner, uint(pair), 0);
        }
        found |= by_last_five & matching(upper(left), word, 3) & matching(upper(middle), word, 2) &
                 matching(upper(right), word, 1) & matching(left.inner, word, 0);
    }
    return found;
}

void feed(int texel_y, out Texel texels[WORDS]) {
    Rows before = fetch_alive(strip_column - 1, texel_y);
    Rows own = fetch_alive(strip_column, texel_y);
    Rows after = fetch_alive(strip_column + 1, texel_y);
    uvec4 alive = living(Rows(own.inner << 1 | before.inner >> 31, own.outer << 1 | before.outer >> 31), own,
                         Rows(own.inner >> 1 | after.inner << 31, own.outer >> 1 | after.outer << 31));
#if PLANES > 1
    // Any other cell that is not dead ages, and the last state is followed by 0.
    Texel state;
    uvec4 carry = uvec4(0), last = ~uvec4(0);
    for (int plane = 0; plane < PLANES; ++plane) {
        state.planes[plane] = fetch_near(strip_column, texel_y, plane);
        carry |= state.planes[plane];
        last &= matching(state.planes[plane], states - 1u, plane);
    }
    alive &= own.inner | ~carry;
    carry &= ~alive;
    for (int plane = 0; plane < PLANES; ++plane) {
        texels[0].planes[plane] = (state.planes[plane] ^ carry) & ~last;
        carry &= state.planes[plane];
    }
    texels[0].planes[0] |= alive;
#else
    texels[0].planes[0] = alive;
#endif
}
