#include "render/photo.hpp"

#include "support/error.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <memory>

// These need <cstdio> before them, and this order.
// clang-format off
#include <png.h>
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

namespace tessera {
namespace {

void check_photo_size(std::uint64_t width, std::uint64_t height) {
    constexpr std::uint64_t most_pixels = 100'000'000;
    if (width * height > most_pixels) {
        throw InputError{"the picture is {}x{}, and the most is {} million pixels", width, height,
                         most_pixels / 1'000'000};
    }
}

/// Shrinks tightly packed RGB by a whole factor: each square of pixels gives its mean.
Photo averaged(const std::vector<std::uint8_t>& rgb, std::size_t width, std::size_t height,
               int longest_side) {
    const auto side = static_cast<std::size_t>(longest_side);
    const std::size_t factor = (std::max(width, height) + side - 1) / side;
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

/// The Orientation tag of an APP1 segment, from 1 to 8. It is 0 if the segment has none.
std::uint64_t exif_orientation(std::string_view segment) {
    constexpr std::string_view signature{"Exif\0\0", 6};
    if (!segment.starts_with(signature)) {
        return 0;
    }
    const std::string_view tiff = segment.substr(signature.size());
    const auto number = [&](std::uint64_t place, std::size_t length) {
        std::uint64_t value = 0;
        for (std::size_t byte = 0; byte < length && place + length <= tiff.size(); ++byte) {
            const std::size_t index = tiff.starts_with("II") ? length - 1 - byte : byte;
            value = value * 256 + static_cast<std::uint8_t>(tiff[place + index]);
        }
        return value;
    };
    constexpr std::uint64_t orientation_tag = 0x112;
    const std::uint64_t directory = number(4, 4);
    for (std::uint64_t index = 0; index < number(directory, 2); ++index) {
        if (const std::uint64_t entry = directory + 2 + 12 * index;
            number(entry, 2) == orientation_tag) {
            const std::uint64_t orientation = number(entry + 8, 2);
            return orientation <= 8 ? orientation : 0;
        }
    }
    return 0;
}

Photo upright(const Photo& stored, std::uint64_t orientation) {
    const bool transposed = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool from_foot =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Photo photo{transposed ? stored.height : stored.width,
                transposed ? stored.width : stored.height};
    photo.bytes.reserve(stored.bytes.size());
    for (int y = 0; y < photo.height; ++y) {
        for (int x = 0; x < photo.width; ++x) {
            const auto [across, down] = transposed ? std::pair{y, x} : std::pair{x, y};
            const std::ptrdiff_t row = from_foot ? stored.height - 1 - down : down;
            const std::ptrdiff_t column = from_right ? stored.width - 1 - across : across;
            const auto pixel = stored.bytes.begin() + 4 * (row * stored.width + column);
            photo.bytes.insert(photo.bytes.end(), pixel, pixel + 4);
        }
    }
    return photo;
}

[[noreturn]] void refuse_jpeg(j_common_ptr decoder) {
    std::array<char, JMSG_LENGTH_MAX> cause{};
    decoder->err->format_message(decoder, cause.data());
    throw InputError{"it is not a whole JPEG picture ({})", cause.data()};
}

/// libjpeg only warns of lost pixels, and makes them up. Its other warnings do no harm.
void refuse_lost_pixels(j_common_ptr decoder, int /*level*/) {
    constexpr std::array<int, 4> losses{JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE,
                                        JWRN_MUST_RESYNC};
    if (std::ranges::count(losses, decoder->err->msg_code) > 0) {
        refuse_jpeg(decoder);
    }
}

Photo decode_jpeg(std::string_view bytes, int longest_side) {
    jpeg_error_mgr errors{};
    jpeg_decompress_struct decoder{};
    decoder.err = jpeg_std_error(&errors);
    errors.error_exit = refuse_jpeg;
    errors.emit_message = refuse_lost_pixels;
    const std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> cleanup{
        &decoder, jpeg_destroy_decompress};
    jpeg_CreateDecompress(&decoder, JPEG_LIB_VERSION, sizeof decoder);
    jpeg_mem_src(&decoder, reinterpret_cast<const unsigned char*>(bytes.data()),
                 static_cast<std::uint32_t>(bytes.size()));
    jpeg_save_markers(&decoder, JPEG_APP0 + 1, 0xFFFF);
    jpeg_read_header(&decoder, TRUE);
    check_photo_size(decoder.image_width, decoder.image_height);
    std::uint64_t orientation = 0;
    for (auto* app1 = decoder.marker_list; app1 != nullptr && orientation == 0; app1 = app1->next) {
        orientation =
            exif_orientation({reinterpret_cast<const char*>(app1->data), app1->data_length});
    }

    // The decoder does the first halvings, for next to nothing.
    const unsigned side = std::max(decoder.image_width, decoder.image_height);
    decoder.scale_num = 1;
    decoder.scale_denom =
        std::clamp(std::bit_floor(side / static_cast<unsigned>(longest_side)), 1U, 8U);
    const bool inks = decoder.out_color_space == JCS_CMYK;
    decoder.out_color_space = inks ? JCS_CMYK : JCS_RGB;
    jpeg_start_decompress(&decoder);
    const std::size_t width = decoder.output_width;
    const std::size_t channels = inks ? 4 : 3;
    std::vector<std::uint8_t> line(channels * width);
    std::vector<std::uint8_t> rgb;
    while (decoder.output_scanline < decoder.output_height) {
        JSAMPROW start = line.data();
        jpeg_read_scanlines(&decoder, &start, 1);
        for (std::size_t pixel = 0; pixel < line.size(); pixel += channels) {
            // Inks are stored inverted, as Photoshop does: 255 is none.
            const unsigned light = inks ? line[pixel + 3] : 255U;
            for (std::size_t channel = 0; channel < 3; ++channel) {
                rgb.push_back(static_cast<std::uint8_t>(line[pixel + channel] * light / 255));
            }
        }
    }
    return upright(averaged(rgb, width, decoder.output_height, longest_side), orientation);
}

} // namespace

Photo decode_photo(std::string_view bytes, int longest_side) {
    if (bytes.starts_with("\xFF\xD8")) {
        return decode_jpeg(bytes, longest_side);
    }
    if (bytes.starts_with("\x89PNG")) {
        return decode_png(bytes, longest_side);
    }
    throw InputError{"it is neither a PNG nor a JPEG picture; save it as one of those"};
}

Photo decode_png(std::string_view bytes, int longest_side) {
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
    check_photo_size(width, height);
    image.format = PNG_FORMAT_RGB;
    std::vector<std::uint8_t> rgb(3 * width * height);
    const png_color white{255, 255, 255};
    check(png_image_finish_read(&image, &white, rgb.data(), 0, nullptr));
    return averaged(rgb, width, height, longest_side);
}

} // namespace tessera
