#pragma once

#include "gpu/workshop.hpp"

namespace tessera::gpu {

/// One generation of a layout's cells on the GPU, with a census of them.
///
/// The census tallies each 64x64 square, again only after it has changed, and adds the squares up
/// to districts. Only the districts' tallies come back to the processor.
class Sheet {
public:
    /// The side of a district, in cells.
    static constexpr int district_side = 1024;

    /// Starts empty.
    Sheet(const Layout& layout, Workshop& workshop);

    [[nodiscard]] Texture& cells() { return cells_; }
    /// Says that these stored cells may have changed.
    void mark_stale(const Rect& cells);
    /// A shader that changes cells sets their squares' texels here.
    [[nodiscard]] Texture& stale_squares_to_mark();

    /// These take and give the world's coordinates.
    [[nodiscard]] Statistics statistics();
    [[nodiscard]] Cells read(const Rect& region);
    /// Draws Engine::overview into the first rows and columns of an r8 texture.
    void draw_overview(const Viewport& viewport, Texture& target);

private:
    void count_squares();
    /// The districts that are not empty, in stored coordinates.
    const std::vector<Statistics>& districts();

    const Layout& layout_;
    Workshop& workshop_;
    Rect squares_;
    Texture cells_;
    Texture square_tallies_;
    Texture district_tallies_;
    Texture stale_squares_;
    bool squares_marked_ = false;
    /// Counted in squares.
    Rect stale_rect_;
    /// Empty while they are out of date.
    std::optional<std::vector<Statistics>> districts_{std::in_place};
};

} // namespace tessera::gpu
