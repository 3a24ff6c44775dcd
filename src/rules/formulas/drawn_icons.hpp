#pragma once

#include "automaton/geometry.hpp"
#include "automaton/table/state_style.hpp"

#include <algorithm>

namespace tessera {

/// Adds the icon of the next state, 15 pixels each way from its middle. `depth` says how far inside
/// the shape a pixel lies, from its offset from that middle.
template <class Depth>
void add_icon(StateIcons& icons, Depth depth) {
    icons.side = 31;
    for_each_point(Rect::centred(icons.side, icons.side), [&](Point pixel) {
        const double cover =
            std::clamp(depth(static_cast<double>(pixel.x), static_cast<double>(pixel.y)), 0.0, 1.0);
        icons.pixels.push_back(static_cast<Rgb>(cover * 255) * 0x010101U);
    });
}

} // namespace tessera
