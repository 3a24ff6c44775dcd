#pragma once

#include "engines/dense/field.hpp"

#include <cstdint>
#include <cstdlib>
#include <memory>

namespace tessera::cpu {

/// 32 cells of one row and one plane. Bit 0 is the leftmost.
using Word = std::uint32_t;
constexpr int word_bits = 32;

/// A row of a strip is one cache line: 15 words of cells and one that stays zero. With the 16
/// cells on either side that a pass looks at, it fills a 512-bit vector.
constexpr int line_words = 16;
constexpr int strip_words = line_words - 1;
constexpr int strip_width = strip_words * word_bits;

/// Zeroed memory on a cache line boundary. The system only supplies the pages that are written to.
class ZeroedWords {
public:
    ZeroedWords() = default;
    explicit ZeroedWords(std::size_t count);

    [[nodiscard]] Word* data() const { return first_; }

private:
    struct Free {
        void operator()(void* block) const { std::free(block); }
    };
    std::unique_ptr<void, Free> block_;
    Word* first_ = nullptr;
};

/// One generation of a layout's cells, in its coordinates. The cells are cut into vertical strips,
/// each contiguous in memory, so that stepping reads and writes in sequence at any grid width.
class Bitmap {
public:
    explicit Bitmap(const Layout& layout);

    [[nodiscard]] int planes() const { return planes_; }
    /// There is an empty strip on either side of the stored ones.
    [[nodiscard]] Word* line(int plane, Coordinate strip, Coordinate y) const {
        return words_.data() + ((plane * strips_ + strip + 1) * strip_lines_ + y) * line_words;
    }
    [[nodiscard]] Word& word(int plane, Coordinate column, Coordinate y) const {
        return line(plane, column / strip_words, y)[column % strip_words];
    }
    [[nodiscard]] State at(Point cell) const;

    /// The part of the 64x64 square at `corner` that lies in `region`.
    [[nodiscard]] Cells::Chunk read(Point corner, const Rect& region) const;
    void edit(Point corner, const Cells::Chunk& chunk, Edit edit) const;

private:
    int planes_;
    Coordinate strips_;
    Coordinate strip_lines_;
    ZeroedWords words_;
};

/// The bits of the word in `column` whose cells lie between a rectangle's sides.
[[nodiscard]] constexpr Word word_mask(const Rect& rect, Coordinate column) {
    const Coordinate left = column * word_bits;
    return static_cast<Word>(column_mask(rect.x - left, rect.right() - left));
}

} // namespace tessera::cpu
