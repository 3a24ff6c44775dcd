#pragma once

#include "engines/cpu/bitmap.hpp"

#include <vector>

namespace tessera::cpu {

/// A tile is as wide as a strip, and as tall as a pass can see.
constexpr int tile_height = max_halo;

/// Tiles of one strip, one below the other.
struct TileRun {
    Coordinate strip = 0;
    Coordinate first = 0;
    int count = 0;

    [[nodiscard]] Rect cells() const {
        return {strip * strip_width, first * tile_height, strip_width,
                Coordinate{count} * tile_height};
    }
};

/// A set of a layout's tiles. Tiles that hold no real cell may be inserted, but are never listed.
class TileSet {
public:
    explicit TileSet(const Layout& layout);

    /// Inserts the tile `first + n` of a strip for each bit n of `tiles`.
    void insert(Coordinate strip, Coordinate first, std::uint64_t tiles);
    /// Inserts the tiles that hold the real cells among `cells`.
    void insert(const Rect& cells);
    void insert(const TileSet& other);
    void clear();

    /// The members, in runs of at most `longest` tiles, which is below 64.
    [[nodiscard]] std::vector<TileRun> runs(int longest) const;

private:
    [[nodiscard]] std::size_t index(Coordinate strip, Coordinate word) const {
        return static_cast<std::size_t>((strip + 1) * strip_length_ + word);
    }

    /// Counted in tiles.
    Rect real_;
    Coordinate strip_length_;
    std::vector<std::uint64_t> bits_;
};

} // namespace tessera::cpu
