#pragma once

#include "automaton/cells.hpp"
#include "gl/texture.hpp"

#include <glm/vec4.hpp>

#include <vector>

// The processor's side of the cell storage that shaders/cells.glsl describes.
namespace tessera::gpu {

constexpr int word_cells = 32;
constexpr int texel_rows = 4;
/// One row of the texture holds this many rows of cells.
constexpr int folded_rows = 16;

[[nodiscard]] inline glm::ivec2 as_vector(Point point) {
    return {point.x, point.y};
}
/// Left, top, right and bottom.
[[nodiscard]] inline glm::ivec4 as_vector(const Rect& rect) {
    return {rect.x, rect.y, rect.right(), rect.bottom()};
}
[[nodiscard]] inline gl::Area as_area(const Rect& rect) {
    return {as_vector(rect.origin()), {rect.width, rect.height}};
}

/// The part of a cell texture that holds these cells.
[[nodiscard]] gl::Area stored_area(const Rect& cells);

/// A size of at least `size` whose sides are not powers of two. llvmpipe compiles a shader again
/// whenever a side of one of its textures starts or stops being one.
[[nodiscard]] inline glm::ivec2 uneven(glm::ivec2 size) {
    return {(size.x + 1) | 1, (size.y + 1) | 1};
}

/// Room for the cells from (0, 0) to the far corner of `cells`.
[[nodiscard]] gl::Texture make_cell_texture(const Rect& cells, int planes);

/// The texels of a rectangle whose edges are multiples of 64, on their way to or from the GPU.
class Patch {
public:
    Patch(const Rect& cells, int planes);

    [[nodiscard]] std::span<std::byte> bytes() { return std::as_writable_bytes(std::span{words_}); }

    void set_chunk(Point corner, const Cells::Chunk& chunk);
    /// The part of the 64x64 square at `corner` that lies in `region`.
    [[nodiscard]] Cells::Chunk chunk(Point corner, const Rect& region) const;

private:
    /// The word whose first cell is `cell`. The word to its right comes `folded_rows` later.
    [[nodiscard]] std::size_t index(std::size_t plane, Point cell) const;

    Rect cells_;
    std::size_t planes_;
    std::vector<std::uint32_t> words_;
};

} // namespace tessera::gpu
