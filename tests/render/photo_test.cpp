#include "catch.hpp"
#include "render/photo.hpp"
#include "render/picture.hpp"

#include <cstdio>
#include <cstdlib>

#include <jpeglib.h>

namespace tessera {
namespace {

using Samples = std::vector<std::uint8_t>;

/// A JPEG of three blocks by two, each of one of six `colours`.
std::string six_blocks(const std::vector<Samples>& colours, J_COLOR_SPACE space,
                       bool progressive = false) {
    constexpr unsigned block = 32;
    jpeg_error_mgr errors{};
    jpeg_compress_struct encoder{};
    encoder.err = jpeg_std_error(&errors);
    jpeg_CreateCompress(&encoder, JPEG_LIB_VERSION, sizeof encoder);
    Samples file(100'000);
    unsigned char* start = file.data();
    unsigned long length = file.size();
    jpeg_mem_dest(&encoder, &start, &length);
    encoder.image_width = 3 * block;
    encoder.image_height = 2 * block;
    encoder.input_components = static_cast<int>(colours.front().size());
    encoder.in_color_space = space;
    jpeg_set_defaults(&encoder);
    jpeg_set_quality(&encoder, 100, TRUE);
    if (progressive) {
        jpeg_simple_progression(&encoder);
    }
    jpeg_start_compress(&encoder, TRUE);
    for (unsigned y = 0; y < encoder.image_height; ++y) {
        Samples line;
        for (unsigned x = 0; x < encoder.image_width; ++x) {
            const Samples& colour = colours.at(y / block * 3 + x / block);
            line.insert(line.end(), colour.begin(), colour.end());
        }
        JSAMPROW row = line.data();
        jpeg_write_scanlines(&encoder, &row, 1);
    }
    jpeg_finish_compress(&encoder);
    jpeg_destroy_compress(&encoder);
    return {start, start + length};
}

std::string numbered_blocks(bool progressive = false) {
    return six_blocks({{10}, {20}, {30}, {40}, {50}, {60}}, JCS_GRAYSCALE, progressive);
}

/// The numbers of those blocks, row by row.
std::string block_numbers(const std::string& jpeg) {
    const Photo photo = decode_photo(jpeg, 3);
    std::string numbers;
    for (int pixel = 0; pixel < photo.width * photo.height; ++pixel) {
        numbers += pixel > 0 && pixel % photo.width == 0 ? "/" : "";
        numbers += std::to_string((photo.bytes.at(4UL * pixel) + 5) / 10);
    }
    return numbers;
}

std::string with_exif(std::string jpeg, const Samples& tiff) {
    Samples segment{0xFF, 0xE1, 0, static_cast<std::uint8_t>(8 + tiff.size()), 'E', 'x', 'i',
                    'f',  0,    0};
    segment.insert(segment.end(), tiff.begin(), tiff.end());
    return jpeg.insert(2, std::string{segment.begin(), segment.end()});
}

} // namespace

TEST_CASE("a JPEG is read in its colours, whether it holds light or inks") {
    const bool inks = GENERATE(false, true);
    const Samples orange = inks ? Samples{255, 128, 0, 200} : Samples{200, 100, 0};
    const Photo photo = decode_photo(
        six_blocks(std::vector(6, orange), inks ? JCS_CMYK : JCS_RGB, GENERATE(false, true)), 96);
    REQUIRE(photo.width == 96);
    REQUIRE(photo.bytes.size() == 96UL * 64 * 4);
    const Samples expected{200, 100, 0, 255};
    for (std::size_t channel = 0; channel < 4; ++channel) {
        CHECK(std::abs(photo.bytes[channel] - expected[channel]) <= 2);
    }
}

TEST_CASE("a JPEG comes out upright, however the camera was held") {
    const std::string jpeg = numbered_blocks();
    std::uint8_t tag = 0;
    for (const std::string shown : {"123/456", "123/456", "321/654", "654/321", "456/123",
                                    "14/25/36", "41/52/63", "63/52/41", "36/25/14", "123/456"}) {
        CAPTURE(int{tag});
        const Samples big{'M',  'M', 0, 42, 0, 0, 0, 8, 0,   1, 1,
                          0x12, 0,   3, 0,  0, 0, 1, 0, tag, 0, 0};
        const Samples little{'I', 'I', 42, 0, 8, 0, 0, 0,   1, 0, 0x12,
                             1,   3,   0,  1, 0, 0, 0, tag, 0, 0, 0};
        CHECK(block_numbers(with_exif(jpeg, big)) == shown);
        CHECK(block_numbers(with_exif(jpeg, little)) == shown);
        ++tag;
    }
    CHECK(block_numbers(with_exif(jpeg, {'M', 'M', 0, 42, 255, 255, 255, 255})) == "123/456");
}

TEST_CASE(
    "a JPEG that has lost pixels is refused with the cause, and a merely untidy one is read") {
    std::string jpeg = numbered_blocks(GENERATE(false, true));
    for (std::size_t length = 2; length + 2 < jpeg.size(); ++length) {
        REQUIRE_THROWS_WITH(decode_photo(jpeg.substr(0, length), 96), mentions("not a whole JPEG"));
    }
    CHECK(block_numbers(jpeg + "a phone's video") == "123/456");
    CHECK(block_numbers(jpeg.insert(jpeg.find("\xFF\xDB"), "stray")) == "123/456");
    CHECK_THROWS_WITH(decode_photo("GIF89a", 96), mentions("neither a PNG nor a JPEG"));
}

TEST_CASE("a PNG is read whole, shrunk by averaging, or refused with the cause") {
    const std::string png =
        encode_png({4, 2, {{200, 0, 0}, {0, 0, 100}}, {0, 0, 0, 1, 0, 0, 1, 0}});
    const Photo whole = decode_photo(png, 4);
    CHECK(whole.width == 4);
    CHECK(whole.bytes.at(3 * 4 + 2) == 100);
    CHECK(decode_png(png, 3).bytes == std::vector<std::uint8_t>{200, 0, 0, 255, 100, 0, 50, 255});
    CHECK(decode_png(png, 1).bytes == std::vector<std::uint8_t>{150, 0, 25, 255});
    for (std::size_t length = 0; length + 20 < png.size(); ++length) {
        REQUIRE_THROWS_WITH(decode_png(png.substr(0, length), 4), mentions("not a whole PNG"));
    }
}

} // namespace tessera
