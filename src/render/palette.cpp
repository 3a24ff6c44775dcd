#include "render/palette.hpp"

#include "support/scanner.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tessera {
namespace {

constexpr std::array all_palettes{
    Palette{.name = "Aurora",
            .background = Colour::hex(0x0B1020),
            .grid_lines = Colour::hex(0x18203A),
            .outside = Colour::hex(0x05070F),
            .newborn = Colour::hex(0x9DFBE0),
            .old = Colour::hex(0x3FA9F5),
            .trail = Colour::hex(0x3B2F8F),
            .dying_first = Colour::hex(0x8F7BFF),
            .dying_last = Colour::hex(0x241F5C)},
    Palette{.name = "Ember",
            .background = Colour::hex(0x140C0E),
            .grid_lines = Colour::hex(0x281A1C),
            .outside = Colour::hex(0x090506),
            .newborn = Colour::hex(0xFFE9A8),
            .old = Colour::hex(0xFF7A3D),
            .trail = Colour::hex(0x7A1F3D),
            .dying_first = Colour::hex(0xF0503C),
            .dying_last = Colour::hex(0x3D1230)},
    Palette{.name = "Orchid",
            .background = Colour::hex(0x130D22),
            .grid_lines = Colour::hex(0x251B3D),
            .outside = Colour::hex(0x090612),
            .newborn = Colour::hex(0xFFD6F2),
            .old = Colour::hex(0xF062C0),
            .trail = Colour::hex(0x43309C),
            .dying_first = Colour::hex(0xA070FF),
            .dying_last = Colour::hex(0x2A1C5E)},
    Palette{.name = "Forest",
            .background = Colour::hex(0x0B1512),
            .grid_lines = Colour::hex(0x182821),
            .outside = Colour::hex(0x050A08),
            .newborn = Colour::hex(0xEAFFB0),
            .old = Colour::hex(0x58C872),
            .trail = Colour::hex(0x14524F),
            .dying_first = Colour::hex(0x35A88F),
            .dying_last = Colour::hex(0x12352F)},
    // Yellow cells on grey, whatever their age.
    Palette{.name = "Classic",
            .background = Colour::hex(0x7E7E7E),
            .grid_lines = Colour::hex(0x999999),
            .outside = Colour::hex(0x4A4A4A),
            .newborn = Colour::hex(0xFFFF00),
            .old = Colour::hex(0xFFFF00),
            .trail = Colour::hex(0x909078),
            .dying_first = Colour::hex(0xE8B020),
            .dying_last = Colour::hex(0x8C8468)},
    Palette{.name = "Paper",
            .background = Colour::hex(0xFAF7F0),
            .grid_lines = Colour::hex(0xE6E1D4),
            .outside = Colour::hex(0xDCD6C6),
            .newborn = Colour::hex(0x1F7AE0),
            .old = Colour::hex(0x1B2440),
            .trail = Colour::hex(0xF3CFAE),
            .dying_first = Colour::hex(0xE8764A),
            .dying_last = Colour::hex(0xF6E0C4)},
    // Amber against blue, and steps of brightness, stay distinct under colour blindness.
    Palette{.name = "Beacon",
            .background = Colour::hex(0x0C0F14),
            .grid_lines = Colour::hex(0x1E242E),
            .outside = Colour::hex(0x040507),
            .newborn = Colour::hex(0xFFC23D),
            .old = Colour::hex(0x56B4E9),
            .trail = Colour::hex(0x2B3A55),
            .dying_first = Colour::hex(0xA8B0BD),
            .dying_last = Colour::hex(0x2C333F)},
    Palette{.name = "Ink",
            .background = Colour::hex(0x000000),
            .grid_lines = Colour::hex(0x202020),
            .outside = Colour::hex(0x141414),
            .newborn = Colour::hex(0xFFFFFF),
            .old = Colour::hex(0xFFFFFF),
            .trail = Colour::hex(0x383838),
            .dying_first = Colour::hex(0xB0B0B0),
            .dying_last = Colour::hex(0x303030)},
};

} // namespace

Colour mix(Colour from, Colour to, double amount) {
    const auto channel = [&](double low, double high) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(low, high, amount)));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

Colour Palette::of_state(int state, int states) const {
    if (state < 2) {
        return state == 0 ? background : newborn;
    }
    return mix(dying_first, dying_last, (state - 2.0) / std::max(states - 3, 1));
}

std::span<const Palette> palettes() {
    return all_palettes;
}

const Palette* find_palette(std::string_view name) {
    for (const Palette& palette : all_palettes) {
        if (to_lower(palette.name) == to_lower(name)) {
            return &palette;
        }
    }
    return nullptr;
}

} // namespace tessera
