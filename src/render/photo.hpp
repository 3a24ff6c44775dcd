#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tessera {

/// An opaque image in any number of colours.
struct Photo {
    int width = 0;
    int height = 0;
    /// Red, green, blue and 255 for each pixel, in reading order.
    std::vector<std::uint8_t> bytes;
};

/// Reads a PNG onto white, and shrinks it by a whole factor until no side is over `longest_side`.
/// Throws InputError with the cause.
[[nodiscard]] Photo decode_png(std::string_view bytes, int longest_side);
/// The same for a PNG or a JPEG, which it turns upright as the camera noted.
[[nodiscard]] Photo decode_photo(std::string_view bytes, int longest_side);

} // namespace tessera
