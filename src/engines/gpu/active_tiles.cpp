#include "engines/gpu/active_tiles.hpp"

#include "engines/gpu/cell_texture.hpp"

#include <array>

namespace tessera::gpu {
namespace {

constexpr std::size_t max_slices = 32;
// Positions and sizes in the buffer, in words.
constexpr std::size_t dispatch_words = 3;
constexpr std::size_t seam_word = 1;
constexpr std::size_t first_slice_word = seam_word + dispatch_words;
constexpr std::size_t header_words = first_slice_word + max_slices * dispatch_words;
constexpr std::size_t entry_words = 2;

/// No tiles, and every dispatch of 0 x 1 x 1 groups.
constexpr auto empty_header = [] {
    std::array<std::uint32_t, header_words> header{};
    for (std::size_t word = seam_word; word < header_words; word += dispatch_words) {
        header[word + 1] = header[word + 2] = 1;
    }
    return header;
}();

} // namespace

Tiling::Tiling(const Layout& layout, const KernelShape& shape)
    : live_{layout.live},
      origin_{live_.x / word_cells * word_cells, live_.y / texel_rows * texel_rows},
      tile_size_{Coordinate{shape.tile_words} * word_cells, shape.tile_rows},
      tiles_{tiles_of(live_)}, slice_tiles_{max_cells_at_once / (tile_size_.x * tile_size_.y)} {}

Rect Tiling::tiles_of(const Rect& cells) const {
    return cells.intersected(live_).translated(-origin_).in_blocks(tile_size_.x, tile_size_.y);
}

unsigned Tiling::slices() const {
    static_assert(max_slices * max_cells_at_once >= 2 * max_grid_side * max_grid_side);
    return static_cast<unsigned>(ceil_div(tiles_.area(), slice_tiles_));
}

gl::Program& Tiling::describe_to(gl::Program& program) const {
    return program.set("tile_origin", as_vector(origin_))
        .set("tiles_across", static_cast<int>(tiles_.width))
        .set("slice_tiles", static_cast<unsigned>(slice_tiles_));
}

ActiveTiles::ActiveTiles(const Tiling& tiling)
    : buffer_{header_words + entry_words * static_cast<std::size_t>(tiling.tiles().area()),
              "the list of this grid's tiles"} {
    clear();
}

void ActiveTiles::dispatch_seam(const gl::Program& program) const {
    buffer_.dispatch(program, seam_word);
}

void ActiveTiles::dispatch_slice(const gl::Program& program, unsigned slice) const {
    buffer_.dispatch(program, first_slice_word + slice * dispatch_words);
}

void ActiveTiles::clear() {
    buffer_.write(empty_header);
}

} // namespace tessera::gpu
