#include "engines/cpu/bitmap.hpp"

#include <new>

namespace tessera::cpu {

ZeroedWords::ZeroedWords(std::size_t count) {
    std::size_t bytes = (count + line_words) * sizeof(Word);
    block_.reset(std::calloc(bytes, 1));
    void* first = block_.get();
    if (first == nullptr) {
        throw std::bad_alloc{};
    }
    first_ = static_cast<Word*>(
        std::align(line_words * sizeof(Word), count * sizeof(Word), first, bytes));
}

Bitmap::Bitmap(const Layout& layout)
    : planes_{layout.planes}, strips_{ceil_div(layout.storage.width, strip_width) + 2},
      // The spare lines keep neighbouring strips from competing for the same places in the cache.
      strip_lines_{layout.storage.height + 5},
      words_{static_cast<std::size_t>(planes_ * strips_ * strip_lines_ * line_words)} {}

State Bitmap::at(Point cell) const {
    Word state = 0;
    for (int plane = 0; plane < planes_; ++plane) {
        state |= ((word(plane, cell.x / word_bits, cell.y) >> (cell.x % word_bits)) & 1U) << plane;
    }
    return static_cast<State>(state);
}

Cells::Chunk Bitmap::read(Point corner, const Rect& region) const {
    const Rect inside = region.translated(-corner).intersected({0, 0, 64, 64});
    const std::uint64_t columns = column_mask(inside.x, inside.right());
    Cells::Chunk chunk(static_cast<std::size_t>(planes_));
    for (int plane = 0; plane < planes_; ++plane) {
        const Word* left = &word(plane, corner.x / word_bits, corner.y);
        const Word* right = &word(plane, corner.x / word_bits + 1, corner.y);
        for (Coordinate row = inside.y; row < inside.bottom(); ++row) {
            chunk[static_cast<std::size_t>(plane)][static_cast<std::size_t>(row)] =
                (left[row * line_words] | std::uint64_t{right[row * line_words]} << word_bits) &
                columns;
        }
    }
    return chunk;
}

void Bitmap::edit(Point corner, const Cells::Chunk& chunk, Edit edit) const {
    const Cells::Plane replaced = occupancy(chunk);
    for (std::size_t plane = 0; plane < static_cast<std::size_t>(planes_); ++plane) {
        const bool has_bits = edit == Edit::write && plane < chunk.size();
        for (const int half : {0, 1}) {
            Word* cells = &word(static_cast<int>(plane), corner.x / word_bits + half, corner.y);
            for (std::size_t row = 0; row < replaced.size(); ++row, cells += line_words) {
                *cells &= ~static_cast<Word>(replaced[row] >> (half * word_bits));
                *cells |= has_bits ? static_cast<Word>(chunk[plane][row] >> (half * word_bits)) : 0;
            }
        }
    }
}

} // namespace tessera::cpu
