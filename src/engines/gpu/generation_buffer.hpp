#pragma once

#include "engines/gpu/gpu_backend.hpp"

namespace tessera::gpu {

/// One generation of a layout's cells on the GPU, with a population index of them.
///
/// The index tallies each 64x64 square, again only after it has changed, and adds the squares up
/// to districts. Only the districts' tallies come back to the processor.
class GenerationBuffer {
public:
    /// The side of a district, in cells.
    static constexpr int district_side = 1024;

    /// Starts empty.
    GenerationBuffer(const Layout& layout, GpuBackend& backend);

    [[nodiscard]] gl::Texture& cells() { return cells_; }
    /// Says that these stored cells may have changed.
    void mark_stale(const Rect& cells);
    /// A shader that changes cells sets their squares' texels here.
    [[nodiscard]] gl::Texture& stale_squares_to_mark();

    /// These take and give the world's coordinates.
    [[nodiscard]] Statistics statistics();
    [[nodiscard]] Cells read(const Rect& region);
    /// Draws Engine::overview into the first rows and columns of an r8 texture.
    void draw_overview(const Viewport& viewport, gl::Texture& target);

private:
    void count_squares();
    /// The districts that are not empty, in stored coordinates.
    const std::vector<Statistics>& districts();

    const Layout& layout_;
    GpuBackend& backend_;
    Rect squares_;
    gl::Texture cells_;
    gl::Texture square_tallies_;
    gl::Texture district_tallies_;
    gl::Texture stale_squares_;
    bool squares_marked_ = false;
    /// Counted in squares.
    Rect stale_rect_;
    /// Empty while they are out of date.
    std::optional<std::vector<Statistics>> districts_{std::in_place};
};

} // namespace tessera::gpu
