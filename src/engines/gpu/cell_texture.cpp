#include "engines/gpu/cell_texture.hpp"

namespace tessera::gpu {

gl::Area stored_area(const Rect& cells) {
    constexpr int fold = folded_rows / texel_rows;
    const Rect blocks = cells.in_blocks(word_cells, folded_rows);
    return as_area({blocks.x * fold, blocks.y, blocks.width * fold, blocks.height});
}

gl::Texture make_cell_texture(const Rect& cells, int planes) {
    const gl::Area area = stored_area(cells);
    return gl::Texture{{.size = uneven(area.origin + area.size),
                        .layers = planes,
                        .format = gl::TextureFormat::rgba32ui,
                        .label = "a generation of this grid"}};
}

Patch::Patch(const Rect& cells, int planes)
    : cells_{cells}, planes_{static_cast<std::size_t>(planes)},
      words_(static_cast<std::size_t>(cells.area() / word_cells) * planes_) {}

std::size_t Patch::index(std::size_t plane, Point cell) const {
    const auto [x, y] = cell - cells_.origin();
    const Coordinate block = y / folded_rows * (cells_.width / word_cells) + x / word_cells;
    return plane * (words_.size() / planes_) +
           static_cast<std::size_t>(block * folded_rows + y % folded_rows);
}

void Patch::set_chunk(Point corner, const Cells::Chunk& chunk) {
    for (std::size_t plane = 0; plane < chunk.size(); ++plane) {
        // Erasing takes cells in any state, so bits that there is no plane for go to the last.
        const std::size_t target = std::min(plane, planes_ - 1);
        Point first = corner;
        for (const std::uint64_t row : chunk[plane]) {
            const std::size_t left = index(target, first);
            words_[left] |= static_cast<std::uint32_t>(row);
            words_[left + folded_rows] |= static_cast<std::uint32_t>(row >> word_cells);
            ++first.y;
        }
    }
}

Cells::Chunk Patch::chunk(Point corner, const Rect& region) const {
    const Rect part = region.translated(-corner).intersected({0, 0, 64, 64});
    const std::uint64_t columns = column_mask(part.x, part.right());
    Cells::Chunk chunk(planes_);
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        for (Coordinate y = part.y; y < part.bottom(); ++y) {
            const std::size_t left = index(plane, corner + Point{0, y});
            chunk[plane][static_cast<std::size_t>(y)] =
                (words_[left] | std::uint64_t{words_[left + folded_rows]} << word_cells) & columns;
        }
    }
    return chunk;
}

} // namespace tessera::gpu
