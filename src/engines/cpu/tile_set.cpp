#include "engines/cpu/tile_set.hpp"

#include <bit>
#include <functional>

namespace tessera::cpu {

TileSet::TileSet(const Layout& layout)
    : real_{layout.live.in_blocks(strip_width, tile_height)},
      strip_length_{real_.bottom() / 64 + 2}, bits_(index(real_.right() + 1, 0)) {}

void TileSet::insert(Coordinate strip, Coordinate first, std::uint64_t tiles) {
    const std::size_t word = index(strip, first / 64);
    bits_[word] |= tiles << (first % 64);
    bits_[word + 1] |= tiles >> 1U >> (63 - first % 64);
}

void TileSet::insert(const Rect& cells) {
    const Rect tiles = cells.in_blocks(strip_width, tile_height).intersected(real_);
    for_each_point(tiles.in_blocks(1, 64), [&](Point word) {
        bits_[index(word.x, word.y)] |=
            column_mask(tiles.y - word.y * 64, tiles.bottom() - word.y * 64);
    });
}

void TileSet::insert(const TileSet& other) {
    std::ranges::transform(bits_, other.bits_, bits_.begin(), std::bit_or{});
}

void TileSet::clear() {
    std::ranges::fill(bits_, 0);
}

std::vector<TileRun> TileSet::runs(int longest) const {
    std::vector<TileRun> found;
    for (Coordinate strip = real_.x; strip < real_.right(); ++strip) {
        for (Coordinate top = 0; top < real_.bottom(); top += 64) {
            std::uint64_t left = bits_[index(strip, top / 64)];
            left &= left != 0 ? column_mask(real_.y - top, real_.bottom() - top) : 0;
            while (left != 0) {
                const int first = std::countr_zero(left);
                const int count = std::min(std::countr_one(left >> first), longest);
                found.push_back({strip, top + first, count});
                left &= ~column_mask(first, first + count);
            }
        }
    }
    return found;
}

} // namespace tessera::cpu
