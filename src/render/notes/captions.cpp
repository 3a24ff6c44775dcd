#include "render/notes/captions.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tessera {
namespace {

std::uint8_t place_for_colour(Picture& picture, Colour wanted) {
    std::vector<Colour>& colours = picture.colours;
    if (colours.size() < 255 && std::ranges::count(colours, wanted) == 0) {
        colours.push_back(wanted);
    }
    const auto nearest = std::ranges::min_element(colours, {}, [&](Colour some) {
        return std::abs(some.red - wanted.red) + std::abs(some.green - wanted.green) +
               std::abs(some.blue - wanted.blue);
    });
    return static_cast<std::uint8_t>(nearest - colours.begin());
}

} // namespace

CaptionColours::CaptionColours(std::optional<Colour> own)
    : ink{own.value_or(Colour::hex(0xFFFFFF))},
      plate{Colour::hex(ink.red + 2 * ink.green + ink.blue > 320 ? 0x232836 : 0xF4F4F0)} {}

void write_caption(Picture& picture, const Caption& caption, Point middle) {
    const auto [ink, plate] = CaptionColours{caption.colour};
    // The most telling come first, in case there is no room for all.
    std::array<std::uint8_t, 4> shades{};
    for (const std::size_t shade : {3U, 0U, 2U, 1U}) {
        shades.at(shade) =
            place_for_colour(picture, mix(plate, ink, static_cast<double>(shade) / 3));
    }
    const auto start = [](Coordinate centre, int length, int room) {
        return std::max<Coordinate>(std::min<Coordinate>(centre - length / 2, room - length), 0);
    };
    const Rect box{start(middle.x, caption.width, picture.width),
                   start(middle.y, caption.height, picture.height), caption.width, caption.height};
    for_each_point(box.intersected({0, 0, picture.width, picture.height}), [&](Point pixel) {
        const Point local = pixel - box.origin();
        picture.pixels[static_cast<std::size_t>(pixel.y * picture.width + pixel.x)] =
            shades.at(caption.cover[static_cast<std::size_t>(local.y * box.width + local.x)] / 64U);
    });
}

} // namespace tessera
