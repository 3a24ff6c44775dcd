#include "render/photo.hpp"

#include "support/error.hpp"

#include <png.h>

#include <algorithm>
#include <memory>

namespace tessera {
namespace {

/// The mean of each square of `factor` pixels a side of tightly packed RGB.
Photo averaged(const std::vector<std::uint8_t>& rgb, std::size_t width, std::size_t height,
               std::size_t factor) {
    const std::size_t across = std::min(factor, width);
    const std::size_t down = std::min(factor, height);
    Photo photo{static_cast<int>(width / across), static_cast<int>(height / down)};
    const auto mean = [&](std::size_t first) {
        std::size_t sum = 0;
        for (std::size_t pixel = 0; pixel < across * down; ++pixel) {
            sum += rgb[first + 3 * (pixel / across * width + pixel % across)];
        }
        return static_cast<std::uint8_t>(sum / (across * down));
    };
    for (std::size_t y = 0; y + down <= height; y += down) {
        for (std::size_t x = 0; x + across <= width; x += across) {
            const std::size_t first = 3 * (y * width + x);
            photo.bytes.insert(photo.bytes.end(),
                               {mean(first), mean(first + 1), mean(first + 2), 255});
        }
    }
    return photo;
}

} // namespace

Photo decode_png(std::string_view bytes, int longest_side) {
    constexpr std::size_t most_pixels = 100'000'000;
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> cleanup{&image, png_image_free};
    const auto check = [&](int outcome) {
        if (outcome == 0) {
            throw InputError{"it is not a whole PNG picture ({})",
                             static_cast<const char*>(image.message)};
        }
    };
    check(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
    const std::size_t width = image.width;
    const std::size_t height = image.height;
    if (width * height > most_pixels) {
        throw InputError{"the picture is {}x{}, and the most is {} million pixels", width, height,
                         most_pixels / 1'000'000};
    }
    image.format = PNG_FORMAT_RGB;
    std::vector<std::uint8_t> rgb(3 * width * height);
    const png_color white{255, 255, 255};
    check(png_image_finish_read(&image, &white, rgb.data(), 0, nullptr));
    const auto side = static_cast<std::size_t>(longest_side);
    return averaged(rgb, width, height, (std::max(width, height) + side - 1) / side);
}

} // namespace tessera
