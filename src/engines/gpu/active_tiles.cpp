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
constexpr std::size_t headers = 3;
constexpr std::size_t lists = 2;

/// No tiles, and every dispatch of 0 x 1 x 1 groups, but for the group that empties a header.
constexpr auto empty_headers = [] {
    std::array<std::uint32_t, headers * header_words> words{};
    for (std::size_t first = 0; first < words.size(); first += header_words) {
        for (std::size_t word = seam_word; word < header_words; word += dispatch_words) {
            words[first + word + 1] = words[first + word + 2] = 1;
        }
        words[first + first_slice_word] = 1;
    }
    return words;
}();

} // namespace

Tiling::Tiling(const Layout& layout, const KernelShape& shape)
    : live_{layout.live},
      origin_{live_.x / word_cells * word_cells, live_.y / texel_rows * texel_rows},
      tile_size_{Coordinate{shape.tile_words()} * word_cells, shape.rows}, tiles_{tiles_of(live_)} {
    while (tile_size_.y > texel_rows && tiles_.area() * shape.lanes < shape.invocations) {
        tile_size_.y /= 2;
        tiles_ = tiles_of(live_);
    }
    const Coordinate group_tiles = shape.group_size / shape.lanes;
    slice_tiles_ =
        ceil_div(max_cells_at_once, tile_size_.x * tile_size_.y * group_tiles) * group_tiles;
}

Rect Tiling::tiles_of(const Rect& cells) const {
    return cells.intersected(live_).translated(-origin_).in_blocks(tile_size_.x, tile_size_.y);
}

unsigned Tiling::slices() const {
    static_assert(max_slices * max_cells_at_once >= 2 * max_grid_side * max_grid_side);
    return static_cast<unsigned>(ceil_div(tiles_.area(), slice_tiles_));
}

gl::Program& Tiling::describe_to(gl::Program& program) const {
    return program.set("tile_origin", as_vector(origin_))
        .set("tile_rows", static_cast<int>(tile_size_.y))
        .set("tile_count", static_cast<unsigned>(tiles_.area()))
        .set("tiles_across", static_cast<int>(tiles_.width))
        .set("slice_tiles", static_cast<unsigned>(slice_tiles_));
}

ActiveTiles::ActiveTiles(const Tiling& tiling)
    : buffer_{empty_headers.size() +
                  lists * entry_words * static_cast<std::size_t>(tiling.tiles().area()),
              "the list of this grid's tiles"} {
    buffer_.write(empty_headers);
}

gl::Program& ActiveTiles::list_for(std::uint64_t pass, gl::Program& program) {
    buffer_.bind(0);
    return program.set("coming", static_cast<unsigned>(pass % (headers * lists)));
}

void ActiveTiles::dispatch_seam(std::uint64_t pass, const gl::Program& program) const {
    buffer_.dispatch(program, pass % headers * header_words + seam_word);
}

void ActiveTiles::dispatch_slice(std::uint64_t pass, const gl::Program& program,
                                 unsigned slice) const {
    buffer_.dispatch(program,
                     pass % headers * header_words + first_slice_word + slice * dispatch_words);
}

} // namespace tessera::gpu
