#include "engines/cpu/seam.hpp"

namespace tessera::cpu {
namespace {

Word reversed(Word word) {
    for (unsigned width = 1; width < word_bits; width *= 2) {
        const Word lower_halves = ~Word{0} / ((Word{1} << width) + 1);
        word = (word & lower_halves) << width | ((word >> width) & lower_halves);
    }
    return word;
}

/// Sets each row of the ghosts in `part`, which lie in one column of words, to the low bits of
/// `source(row)`. It says whether any changed.
template <class Source>
bool fill_rows(const Bitmap& cells, int plane, const Rect& part, Source source) {
    const Coordinate column = part.x / word_bits;
    const Word mask = word_mask(part, column);
    Word* ghosts = &cells.word(plane, column, part.y);
    Word changed = 0;
    for (Coordinate row = 0; row < part.height; ++row, ghosts += line_words) {
        const Word difference = (*ghosts ^ source(row) << (part.x % word_bits)) & mask;
        changed |= difference;
        *ghosts ^= difference;
    }
    return changed != 0;
}

bool copy_plane(const Bitmap& cells, int plane, const Stitch& stitch, const Rect& part) {
    const Point first = stitch.source_of(part.origin());
    if (stitch.across.x == 0) {
        return fill_rows(cells, plane, part, [&](Coordinate row) {
            const Point source = first + stitch.down * row;
            Word word = 0;
            const Word* column = &cells.word(plane, source.x / word_bits, source.y);
            for (Coordinate x = 0; x < part.width; ++x, column += stitch.across.y * line_words) {
                word |= ((*column >> (source.x % word_bits)) & 1U) << x;
            }
            return word;
        });
    }
    const Coordinate left = stitch.across.x > 0 ? first.x : first.x - part.width + 1;
    const Word* low = &cells.word(plane, left / word_bits, first.y);
    const Word* high = &cells.word(plane, (left + part.width - 1) / word_bits, first.y);
    return fill_rows(cells, plane, part, [&](Coordinate row) {
        const Coordinate at = row * stitch.down.y * line_words;
        const auto word = static_cast<Word>((low[at] | std::uint64_t{high[at]} << word_bits) >>
                                            (left % word_bits));
        return stitch.across.x > 0 ? word : reversed(word) >> (word_bits - part.width);
    });
}

} // namespace

void sew(const Layout& layout, const Bitmap& cells, int depth,
         const std::function<void(const Rect&)>& on_change) {
    constexpr Coordinate band = 64;
    for (const Stitch& stitch : layout.stitches) {
        const Rect ghosts = stitch.ghosts.intersected(layout.live.expanded(depth));
        // A stitch that is not simply turned or mirrored goes a row at a time.
        const Coordinate rows = stitch.across.x != 0 && stitch.down.x != 0 ? 1 : band;
        for_each_point(ghosts.in_blocks(word_bits, rows), [&](Point block) {
            const Rect part =
                ghosts.intersected({block.x * word_bits, block.y * rows, word_bits, rows});
            bool changed = false;
            for (int plane = 0; plane < cells.planes(); ++plane) {
                changed |= copy_plane(cells, plane, stitch, part);
            }
            if (changed) {
                on_change(part);
            }
        });
    }
}

} // namespace tessera::cpu
