// The register pipeline that both GPU engines step cells with.
//
// Rows of a strip, WORDS words wide, go in from the top down. Each of GENERATIONS stages applies the
// rule's circuit, remembers what it needs of its last rows, and hands its row to the next stage.
// One more word holds the 16 cells on either side of the strip, which closes the words into a
// ring. Errors spread from the middle of that word, and reach the strip only after the pass.
//
// Loops run over whole arrays, so that compilers unroll them and keep the arrays in registers.

#include "cells_sampled.glsl"

// The states of 32 cells.
struct Word {
    uint planes[PLANES];
};

// Generated from the rule. It defines RANGE, Memory, and
//   Word next_word(inout Memory memory, Word word, Word to_the_left, Word to_the_right)
// which gives the next state of the word that lies RANGE rows up.
#include "circuit.glsl"

#define RING (WORDS + 1)
// How many texels a pass looks up and down.
#define HALO_TEXELS ((GENERATIONS * RANGE + 3) / 4)

struct Texel {
    uvec4 planes[PLANES];
};
struct Row {
    Word words[RING];
};
struct Stage {
    Memory words[RING];
};

Stage stages[GENERATIONS];
Texel earlier_output[WORDS];

// The column of the strip's first word.
int strip_column;

uvec4 halo_of(uvec4 left, uvec4 right) {
    return (left & 0xFFFF0000u) | (right & 0x0000FFFFu);
}

// The cells beyond the storage never reach a real one, so any may stand in for them.
uvec4 fetch_near(int column, int texel_y, int plane) {
    return fetch(ivec2(clamp(column, 0, (live.z + 15) >> 5), texel_y), plane);
}

uvec4 fetch_ring(int word, int texel_y, int plane) {
    uvec4 rows = fetch_near(strip_column + word, texel_y, plane);
    return word < WORDS ? rows : halo_of(fetch_near(strip_column - 1, texel_y, plane), rows);
}

// The bits of a word of the ring that lie between the left and right walls.
uint between_walls(int word) {
    uint mask = column_mask(live, strip_column + word);
    return word < WORDS ? mask : halo_of(uvec4(column_mask(live, strip_column - 1)), uvec4(mask)).x;
}

void pass_through_stages(inout Row row, int y) {
    for (int stage = 0; stage < GENERATIONS; ++stage) {
        Row before = row;
        y -= RANGE;
        for (int word = 0; word < RING; ++word) {
            row.words[word] = next_word(stages[stage].words[word], before.words[word],
                                        before.words[(word + WORDS) % RING],
                                        before.words[(word + 1) % RING]);
#if WALLED
            uint inside = y >= live.y && y < live.w ? between_walls(word) : 0u;
            for (int plane = 0; plane < PLANES; ++plane) {
                row.words[word].planes[plane] &= inside;
            }
#endif
        }
    }
}

// Takes in one row of texels, and gives the row HALO_TEXELS above it, GENERATIONS later. That is
// right once the pipeline has had the 2 * HALO_TEXELS rows before.
void feed(int texel_y, out Texel texels[WORDS]) {
    Row rows[4];
    for (int word = 0; word < RING; ++word) {
        for (int plane = 0; plane < PLANES; ++plane) {
            uvec4 texel = fetch_ring(word, texel_y, plane);
            for (int row = 0; row < 4; ++row) {
                rows[row].words[word].planes[plane] = texel[row];
            }
        }
    }
    for (int row = 0; row < 4; ++row) {
        pass_through_stages(rows[row], texel_y * 4 + row);
    }
    // The rows lag by GENERATIONS * RANGE, which need not be whole texels.
    const int first_row = 4 - (HALO_TEXELS * 4 - GENERATIONS * RANGE);
    for (int word = 0; word < WORDS; ++word) {
        for (int plane = 0; plane < PLANES; ++plane) {
            uvec4 texel;
            for (int row = 0; row < 4; ++row) {
                texel[row] = rows[row].words[word].planes[plane];
            }
            texels[word].planes[plane] = rows_from(earlier_output[word].planes[plane], texel, first_row);
            earlier_output[word].planes[plane] = texel;
        }
    }
}
