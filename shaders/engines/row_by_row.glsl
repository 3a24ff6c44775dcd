// Stands in for pipeline.glsl under a circuit that is too large for a GPU's registers. It makes one
// generation of one word, and the rows that it is not working on wait in shared memory.

#include "strip.glsl"

shared uint rows_before[PLANES][4][GROUP_SIZE];
shared uint rows_after[PLANES][4][GROUP_SIZE];
#if SHARED_WORDS > 0
// What the circuit remembers and has no registers for.
shared uint shared_words[SHARED_WORDS][GROUP_SIZE];
#endif

#include "circuit.glsl"

#define HALO_TEXELS ((RANGE + 3) / 4)

Memory memory;

void wait_for_tile() {
#if !HALOS_SHUFFLED
    barrier();
#endif
}

// What lies beyond a team's first and last lane is wrong, and those lanes store nothing.
Word word_of(int lanes_to_the_right, int row) {
    Word word;
    for (int plane = 0; plane < PLANES; ++plane) {
#if HALOS_SHUFFLED
        uint lane = (gl_SubgroupInvocationID + uint(lanes_to_the_right)) % SUBGROUP_LANES;
        word.planes[plane] = subgroupShuffle(rows_before[plane][row][INVOCATION], lane);
#else
        int lane = clamp(int(INVOCATION) + lanes_to_the_right, 0, GROUP_SIZE - 1);
        word.planes[plane] = rows_before[plane][row][lane];
#endif
    }
    return word;
}

void feed(int texel_y, out Texel texels[WORDS]) {
    // The rows go in RANGE ahead of those that come out, which then make a whole texel.
    for (int plane = 0; plane < PLANES; ++plane) {
        uvec4 rows = rows_from(fetch_near(strip_column, texel_y - 1, plane),
                               fetch_near(strip_column, texel_y, plane), RANGE + 4 - HALO_TEXELS * 4);
        for (int row = 0; row < 4; ++row) {
            rows_before[plane][row][INVOCATION] = rows[row];
        }
    }
    wait_for_tile();
    // Unrolled, four rows' gates would be interleaved and take four times the registers. The
    // compiler does not know that `live.x` is never negative.
    for (int row = live.x >> 31; row < 4; ++row) {
        Word next = next_word(memory, word_of(0, row), word_of(-1, row), word_of(1, row), row + RANGE);
        for (int plane = 0; plane < PLANES; ++plane) {
            rows_after[plane][row][INVOCATION] = next.planes[plane];
        }
    }
    wait_for_tile();
    for (int plane = 0; plane < PLANES; ++plane) {
        for (int row = 0; row < 4; ++row) {
            texels[0].planes[plane][row] = rows_after[plane][row][INVOCATION];
        }
    }
}
