#pragma once

#include "automaton/geometry.hpp"
#include "render/picture.hpp"

#include <optional>

namespace tessera {

/// Words to put on a picture, already set in type.
struct Caption {
    /// The cell under its middle.
    Point cell;
    int width = 0;
    int height = 0;
    /// How much of each pixel the letters cover, from 0 to 255, in reading order.
    std::vector<std::uint8_t> cover;
    std::optional<Colour> colour;
};

/// The colours of a label: its own, or else white, on a plate that sets it off.
struct CaptionColours {
    explicit CaptionColours(std::optional<Colour> own);

    Colour ink;
    Colour plate;
};

/// Writes it around a pixel, but moved in from the edges. It adds the colours that it needs while
/// the picture has room, and then takes the nearest.
void write_caption(Picture& picture, const Caption& caption, Point middle);

} // namespace tessera
