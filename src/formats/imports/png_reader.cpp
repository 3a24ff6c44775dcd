#include "formats/imports/imports.hpp"
#include "formats/limits.hpp"

#include <png.h>

namespace tessera::formats {

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

void read_png(std::string_view bytes, bool invert, PatternBuilder& builder) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_imagep)> freed{&image, png_image_free};
    const auto require = [&](int succeeded) {
        if (succeeded == 0) {
            throw InputError{"the PNG picture is damaged ({})", std::string_view{image.message}};
        }
    };
    require(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
    const Rect area{0, 0, image.width, image.height};
    if (area.area() > limits::picture_pixels) {
        throw InputError{"the {}x{} picture is past the size limit of {} pixels; scale it down",
                         area.width, area.height, limits::picture_pixels};
    }
    struct Pixel {
        std::uint8_t grey;
        std::uint8_t opacity;
    };
    image.format = PNG_FORMAT_GA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    std::vector<Pixel> pixels(static_cast<std::size_t>(area.area()));
    require(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr));

    Cells cells;
    for_each_point(area.in_blocks(Cells::chunk_size, Cells::chunk_size), [&](Point square) {
        const Point corner = square * Cells::chunk_size;
        Cells::Plane plane{};
        for_each_point(
            area.translated(-corner).intersected({0, 0, Cells::chunk_size, Cells::chunk_size}),
            [&](Point at) {
                const Pixel pixel = pixels[static_cast<std::size_t>((corner.y + at.y) * area.width +
                                                                    corner.x + at.x)];
                const bool alive = pixel.opacity >= 128 && (pixel.grey < 128) != invert;
                plane[static_cast<std::size_t>(at.y)] |= std::uint64_t{alive ? 1U : 0U} << at.x;
            });
        cells.set_chunk(corner, {plane});
    });
    if (cells.empty() || cells.population() > area.area() / 4 * 3) {
        builder.notice(fmt::format("{} pixels are alive, which is {} of this picture; invert it if "
                                   "it was meant the other way",
                                   invert ? "light" : "dark", cells.empty() ? "none" : "most"));
    }
    builder.cells.assign(std::move(cells), 1, {});
}

} // namespace tessera::formats
