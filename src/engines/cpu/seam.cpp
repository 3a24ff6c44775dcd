#include "engines/cpu/seam.hpp"

namespace tessera::cpu {
namespace {

/// Copies the ghosts of `part`, which lie in one column of words, and says whether any changed.
bool copy_words(const Bitmap& cells, const Stitch& stitch, const Rect& part) {
    const Coordinate column = part.x / word_bits;
    const Point source = stitch.source_of(part.origin());
    const Word mask = word_mask(part, column);
    Word changed = 0;
    for (int plane = 0; plane < cells.planes(); ++plane) {
        const Word* low = &cells.word(plane, source.x / word_bits, source.y);
        const Word* high = &cells.word(plane, (source.x + part.width - 1) / word_bits, source.y);
        Word* ghosts = &cells.word(plane, column, part.y);
        for (Coordinate row = 0; row < part.height; ++row, ghosts += line_words) {
            const Coordinate at = row * stitch.down.y * line_words;
            const std::uint64_t pair = low[at] | std::uint64_t{high[at]} << word_bits;
            const Word moved = static_cast<Word>(pair >> (source.x % word_bits))
                               << (part.x % word_bits);
            changed |= (*ghosts ^ moved) & mask;
            *ghosts ^= (*ghosts ^ moved) & mask;
        }
    }
    return changed != 0;
}

bool copy_cells(const Bitmap& cells, const Stitch& stitch, const Rect& part) {
    bool changed = false;
    for_each_point(part, [&](Point ghost) {
        if (const State state = cells.at(stitch.source_of(ghost)); state != cells.at(ghost)) {
            cells.set(ghost, state);
            changed = true;
        }
    });
    return changed;
}

} // namespace

void sew(const Layout& layout, const Bitmap& cells, TileSet& awake) {
    constexpr Coordinate band = 64;
    for (const Stitch& stitch : layout.stitches) {
        const bool keeps_rows = stitch.across == Point{1, 0} && stitch.down.x == 0;
        for_each_point(stitch.ghosts.in_blocks(word_bits, band), [&](Point block) {
            const Rect part =
                stitch.ghosts.intersected({block.x * word_bits, block.y * band, word_bits, band});
            if (keeps_rows ? copy_words(cells, stitch, part) : copy_cells(cells, stitch, part)) {
                awake.insert(part.expanded(max_halo));
            }
        });
    }
}

} // namespace tessera::cpu
