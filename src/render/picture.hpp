#pragma once

#include "render/palette.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace tessera {

/// An image of at most 255 colours, which both PNG and GIF hold without loss.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Colour> colours;
    /// Positions in `colours`, in reading order.
    std::vector<std::uint8_t> pixels;

    [[nodiscard]] Colour at(int x, int y) const {
        return colours[pixels[static_cast<std::size_t>(std::int64_t{y} * width + x)]];
    }
};

/// The bytes of a PNG file.
[[nodiscard]] std::string encode_png(const Picture& picture);

} // namespace tessera
