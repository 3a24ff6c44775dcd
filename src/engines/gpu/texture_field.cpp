#include "engines/gpu/texture_field.hpp"

#include "engines/gpu/cell_texture.hpp"
#include "support/error.hpp"

#include <glm/common.hpp>

namespace tessera::gpu {
namespace {

constexpr Rect one_district{0, 0, GenerationBuffer::district_side, GenerationBuffer::district_side};

Layout checked(Layout layout, const gl::Capabilities& device) {
    const glm::ivec2 size = uneven(stored_area(layout.storage).size);
    if (std::max(size.x, size.y) > device.max_texture_size) {
        throw InputError{"a {}x{} grid needs a texture of {}x{}, and the graphics driver allows {} "
                         "a side; choose a smaller size or the cpu engine",
                         layout.live.width,
                         layout.live.height,
                         size.x,
                         size.y,
                         device.max_texture_size};
    }
    // Integrated GPUs have only the system's memory, and other drivers may move textures there.
    require_memory(layout);
    return layout;
}

/// The table that shaders/seam.glsl reads.
gl::Texture make_stitch_table(const std::vector<Stitch>& stitches) {
    std::vector<glm::ivec4> texels;
    for (const auto& [ghosts, source, across, down] : stitches) {
        texels.push_back(as_vector(ghosts));
        texels.emplace_back(source.x, source.y, 0, 0);
        texels.emplace_back(across.x, across.y, down.x, down.y);
    }
    const glm::ivec2 size{3, stitches.size()};
    gl::Texture table{{.size = uneven(glm::max(size, 1)),
                       .format = gl::TextureFormat::rgba32ui,
                       .label = "the joins of this grid"}};
    table.upload({{}, size}, std::as_bytes(std::span{texels}));
    return table;
}

} // namespace

TextureField::TextureField(Layout plan, GpuBackend& backend)
    : Field{checked(std::move(plan), backend.device())}, backend_{backend},
      buffers_{GenerationBuffer{layout(), backend}, GenerationBuffer{layout(), backend}},
      patch_{make_cell_texture(one_district, layout().planes)},
      edited_{make_cell_texture(one_district, layout().planes)},
      stitches_{make_stitch_table(layout().stitches)}, with_ghosts_{layout().live} {
    for (const Stitch& stitch : layout().stitches) {
        with_ghosts_ = with_ghosts_.united(stitch.ghosts);
    }
    // Clearing the buffers was their first use.
    gl::finish();
    if (gl::ran_out_of_memory()) {
        throw InputError{"the graphics driver has no room for a {}x{} grid, which needs {} MiB; "
                         "choose a smaller size or the cpu engine",
                         layout().live.width, layout().live.height, layout().bytes() >> 20};
    }
}

void TextureField::require_intact() {
    gl::require_no_reset();
    lost_ = lost_ || gl::ran_out_of_memory();
    if (lost_) {
        throw Failure{"the graphics driver ran out of memory and lost the cells; go back to an "
                      "earlier generation, and choose the cpu engine"};
    }
}

void TextureField::finish() {
    gl::finish();
    require_intact();
}

Statistics TextureField::statistics() {
    const Statistics counted = now().statistics();
    require_intact();
    return counted;
}

Cells TextureField::read(const Rect& region) {
    Cells found = now().read(region);
    require_intact();
    return found;
}

void TextureField::edit(const Cells& cells, Edit edit) {
    std::map<Point, std::vector<const Chunk*>> districts;
    for (const Chunk& chunk : cells.chunks()) {
        const auto [x, y] = chunk.first - layout().storage.origin();
        districts[{x / GenerationBuffer::district_side, y / GenerationBuffer::district_side}]
            .push_back(&chunk);
    }
    for (const auto& [district, chunks] : districts) {
        edit_district(chunks, edit);
    }
}

void TextureField::edit_district(const std::vector<const Chunk*>& chunks, Edit edit) {
    const Point origin = layout().storage.origin();
    Rect covered;
    for (const Chunk* chunk : chunks) {
        const auto [x, y] = chunk->first - origin;
        covered = covered.united({x, y, Cells::chunk_size, Cells::chunk_size});
    }
    Patch patch{covered, layout().planes};
    for (const Chunk* chunk : chunks) {
        patch.set_chunk(chunk->first - origin, chunk->second);
    }
    const gl::Area place = stored_area(covered);
    const gl::Area scratch{{}, place.size};
    patch_.upload(scratch, patch.bytes());
    backend_.canvas().draw(backend_.program("edit.frag", layout())
                               .set("cells", now().cells())
                               .set("patch_cells", patch_)
                               .set("corner", place.origin)
                               .set("erasing", edit == Edit::erase),
                           edited_, scratch);
    backend_.canvas().copy(edited_, scratch, now().cells(), place.origin);
    now().mark_stale(covered);
    disturbed(covered);
}

std::vector<std::uint8_t> TextureField::overview(const Viewport& viewport) {
    std::vector<std::uint8_t> values(static_cast<std::size_t>(viewport.squares.area()));
    if (!values.empty()) {
        gl::Texture target{{.size = as_area(viewport.squares).size,
                            .format = gl::TextureFormat::r8,
                            .label = "the view of the cells"}};
        draw_overview(viewport, target);
        backend_.canvas().download(target, target.area(),
                                   std::as_writable_bytes(std::span{values}));
    }
    return values;
}

gl::Program& TextureField::seam_program(std::string_view file) {
    return backend_.program(file, layout())
        .set("stitches", stitches_)
        .set("stitch_count", static_cast<int>(layout().stitches.size()));
}

} // namespace tessera::gpu
