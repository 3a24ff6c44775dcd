// The register pipeline that both GPU engines step cells with.
//
// Rows of a strip, WORDS words wide, go in from the top down, four at a time. Each of GENERATIONS
// stages applies the rule's circuit, remembers what it needs of its last rows, and hands its rows
// to the next stage.
//
// With HALOS_SHARED, the words beside the strip come from other invocations. Otherwise one more
// word holds the 16 cells on either side of the strip, which closes the words into a ring. Errors
// spread from the middle of that word, and reach the strip only after the pass.
//
// Loops run over whole arrays, so that compilers unroll them and keep the arrays in registers.

#include "strip.glsl"
#include "circuit.glsl"

// How many words an invocation steps.
#define STEPPED (WORDS + 1 - HALOS_SHARED)
#define HALO_TEXELS ((GENERATIONS * RANGE + 3) / 4)

struct Row {
    Word words[STEPPED];
};
struct Stage {
    Memory words[STEPPED];
};

#if HALOS_SHARED
#include "lane_halos.glsl"
#endif

Stage stages[GENERATIONS];
Texel earlier_output[WORDS];

uvec4 halo_of(uvec4 left, uvec4 right) {
    return (left & 0xFFFF0000u) | (right & 0x0000FFFFu);
}

uvec4 fetch_word(int word, int texel_y, int plane) {
    uvec4 rows = fetch_near(strip_column + word, texel_y, plane);
    return word < WORDS ? rows : halo_of(fetch_near(strip_column - 1, texel_y, plane), rows);
}

// The bits of a word that lie between the left and right walls.
uint between_walls(int word) {
    uint mask = column_mask(live, strip_column + word);
    return word < WORDS ? mask : halo_of(uvec4(column_mask(live, strip_column - 1)), uvec4(mask)).x;
}

Word row_of(Texel texel, int row) {
    Word word;
    for (int plane = 0; plane < PLANES; ++plane) {
        word.planes[plane] = texel.planes[plane][row];
    }
    return word;
}

Texel texel_of(Row rows[4], int word) {
    Texel texel;
    for (int plane = 0; plane < PLANES; ++plane) {
        texel.planes[plane] = uvec4(rows[0].words[word].planes[plane], rows[1].words[word].planes[plane],
                                    rows[2].words[word].planes[plane], rows[3].words[word].planes[plane]);
    }
    return texel;
}

// Takes a row through one stage, given the words beyond its ends. It comes out as row `y`.
void pass_through(int stage, inout Row row, Word left, Word right, int y) {
    Row before = row;
    for (int word = 0; word < STEPPED; ++word) {
        // WebGL has no ?: for structs.
        Word to_the_left = left, to_the_right = right;
        if (word > 0) {
            to_the_left = before.words[(word + STEPPED - 1) % STEPPED];
        }
        if (word < STEPPED - 1) {
            to_the_right = before.words[(word + 1) % STEPPED];
        }
        row.words[word] = next_word(stages[stage].words[word], before.words[word], to_the_left, to_the_right, y + RANGE);
#if WALLED
        uint inside = row_mask(live, y) & between_walls(word);
        for (int plane = 0; plane < PLANES; ++plane) {
            row.words[word].planes[plane] &= inside;
        }
#endif
    }
}

void pass_through_stages(inout Row rows[4], int top) {
#if HALOS_SHARED
    // One exchange serves four rows.
    for (int stage = 0; stage < GENERATIONS; ++stage) {
        Texel left, right;
        exchange_halos(texel_of(rows, 0), texel_of(rows, WORDS - 1), left, right);
        for (int row = 0; row < 4; ++row) {
            pass_through(stage, rows[row], row_of(left, row), row_of(right, row), top + row - (stage + 1) * RANGE);
        }
    }
#else
    for (int row = 0; row < 4; ++row) {
        for (int stage = 0; stage < GENERATIONS; ++stage) {
            pass_through(stage, rows[row], rows[row].words[WORDS], rows[row].words[0], top + row - (stage + 1) * RANGE);
        }
    }
#endif
}

void feed(int texel_y, out Texel texels[WORDS]) {
    Row rows[4];
    for (int word = 0; word < STEPPED; ++word) {
        for (int plane = 0; plane < PLANES; ++plane) {
            uvec4 texel = fetch_word(word, texel_y, plane);
            for (int row = 0; row < 4; ++row) {
                rows[row].words[word].planes[plane] = texel[row];
            }
        }
    }
    pass_through_stages(rows, texel_y * 4);
    // The rows lag by GENERATIONS * RANGE, which need not be whole texels.
    const int first_row = 4 - (HALO_TEXELS * 4 - GENERATIONS * RANGE);
    for (int word = 0; word < WORDS; ++word) {
        Texel texel = texel_of(rows, word);
        for (int plane = 0; plane < PLANES; ++plane) {
            texels[word].planes[plane] =
                rows_from(earlier_output[word].planes[plane], texel.planes[plane], first_row);
        }
        earlier_output[word] = texel;
    }
}
