#include "render/state_colours.hpp"

#include "automaton/state_styles.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tessera {
namespace {

constexpr Colour white = Colour::hex(0xFFFFFF);

/// From 0 to 255.
int brightness(Colour colour) {
    return (2 * colour.red + 5 * colour.green + colour.blue) / 8;
}

/// Bright hues, each far from those of the states just before it.
Colour colour_by_number(int state) {
    const double hue = 0.45 + (state - 1) * (std::numbers::phi - 1);
    const auto channel = [&](double peak) {
        return static_cast<std::uint8_t>(160 + 95 * std::cos(2 * std::numbers::pi * (hue - peak)));
    };
    return {channel(0), channel(1.0 / 3), channel(2.0 / 3)};
}

Palette on_ground(Palette palette, Colour ground) {
    const Colour contrast = brightness(ground) < 128 ? white : Colour{};
    palette.background = ground;
    palette.grid_lines = mix(ground, contrast, 0.09);
    palette.outside = mix(ground, brightness(ground) < 16 ? white : Colour{}, 0.14);
    palette.newborn = contrast;
    palette.old = mix(ground, contrast, 0.7);
    return palette;
}

} // namespace

StateColours::StateColours(const Rule& rule, const Palette& theme)
    : palette{theme}, states{rule.states} {
    std::map<int, Rgb> given = style_of(rule).colours;
    if (theme.by_state != nullptr && states > 2) {
        for (const auto& [state, rgb] : *theme.by_state) {
            given[state] = rgb;
        }
    }
    if ((rule.follows_transition() || rule.margolus) && given.empty()) {
        return;
    }
    // Colours that come without a ground are made for a dark one, which in Golly is grey.
    constexpr Rgb golly_ground = 0x303030;
    if (given.contains(0)) {
        palette = on_ground(theme, Colour::hex(given.at(0)));
    } else if (std::ranges::any_of(given, [](const auto& entry) { return entry.second == 0; })) {
        palette = on_ground(theme, Colour::hex(golly_ground));
    } else if (brightness(theme.background) > 64) {
        palette = palettes().front();
    }
    own.push_back(palette.background);
    for (int state = 1; state < states; ++state) {
        own.push_back(given.contains(state) ? Colour::hex(given.at(state))
                                            : colour_by_number(state));
    }
}

Colour StateColours::of_icon(const StateIcons& icons, int state, int x, int y) const {
    const int index = ((std::min(state, icons.count()) - 1) * icons.side + y) * icons.side + x;
    const Colour pixel = Colour::hex(icons.pixels[static_cast<std::size_t>(index)]);
    if (icons.tinted) {
        return mix(palette.background, of_state(state), pixel.red / 255.0);
    }
    return pixel == Colour{} ? palette.background : pixel;
}

} // namespace tessera
