#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>

namespace tessera {

/// An opaque sRGB colour.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// From 0xRRGGBB.
    [[nodiscard]] static constexpr Colour hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }

    bool operator==(const Colour&) const = default;
};

/// The colour `amount` (0 to 1) of the way from `from` to `to`.
[[nodiscard]] Colour mix(Colour from, Colour to, double amount);

/// A colour theme for cells. The window and exported pictures share it.
struct Palette {
    std::string_view name;

    Colour background;
    Colour grid_lines;
    /// What lies beyond the edges of a bounded grid.
    Colour outside;

    /// A live cell turns from `newborn` to `old` as it ages.
    Colour newborn;
    Colour old;
    /// A cell that has just died. It fades from here to the background.
    Colour trail;

    /// The first and the last dying state of a Generations rule.
    Colour dying_first;
    Colour dying_last;

    /// Colours for some states, as 0xRRGGBB, which go before a rule's own. Null if there are none.
    const std::map<int, std::uint32_t>* by_state = nullptr;

    /// The colour of a state under a rule with `states` states, without age or trail.
    [[nodiscard]] Colour of_state(int state, int states) const;
};

/// Every theme. The first is the default.
[[nodiscard]] std::span<const Palette> palettes();

/// The theme of that name in any letter case, or null.
[[nodiscard]] const Palette* find_palette(std::string_view name);

} // namespace tessera
