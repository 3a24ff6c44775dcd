#pragma once

#include "engines/cpu/tile_set.hpp"

namespace tessera::cpu {

/// Counts the cells of one bitmap. It remembers each 64x64 square's count, so it only reads the
/// cells that have changed, and distant views read none.
class PopulationIndex {
public:
    explicit PopulationIndex(const Layout& layout);

    /// The caller adds each tile whose cells it changes.
    [[nodiscard]] TileSet& stale() { return stale_; }

    /// These take and give the world's coordinates.
    [[nodiscard]] Statistics statistics(const Bitmap& cells);
    [[nodiscard]] Cells read(const Bitmap& cells, const Rect& region);
    [[nodiscard]] std::vector<std::uint8_t> overview(const Bitmap& cells, const Viewport& viewport);

private:
    struct Tally {
        std::uint16_t population = 0;
        std::uint8_t left = 0;
        std::uint8_t top = 0;
        std::uint8_t right = 0;
        std::uint8_t bottom = 0;
    };

    [[nodiscard]] Tally& tally(Point square) {
        return tallies_[static_cast<std::size_t>(square.y * squares_.width + square.x)];
    }
    void refresh(const Bitmap& cells);
    void recount(const Bitmap& cells, Point square);

    const Layout& layout_;
    Rect squares_;
    TileSet stale_;
    std::vector<Tally> tallies_;
};

} // namespace tessera::cpu
