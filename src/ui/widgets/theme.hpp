#pragma once

#include "ui/widgets/box.hpp"
#include "ui/widgets/fonts.hpp"

namespace tessera::ui {

/// From 0xRRGGBB.
[[nodiscard]] constexpr ImU32 rgb(std::uint32_t hex) {
    return IM_COL32((hex >> 16U) & 255U, (hex >> 8U) & 255U, hex & 255U, 255U);
}

/// A colour with its opacity multiplied by `opacity`, from 0 to 1.
[[nodiscard]] constexpr ImU32 faded(ImU32 ink, float opacity) {
    const auto alpha = static_cast<ImU32>(static_cast<float>(ink >> IM_COL32_A_SHIFT) * opacity);
    return (ink & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}

enum class Look { dark, light };

struct Colours {
    ImU32 backdrop;
    ImU32 panel;
    ImU32 popup;
    ImU32 control;
    ImU32 control_hovered;
    ImU32 line;
    ImU32 text;
    ImU32 muted;
    ImU32 accent;
    ImU32 accent_hovered;
    /// Text on the accent colour.
    ImU32 on_accent;
    ImU32 problem;
};

/// The colours of the look that is installed. Do not keep them from one frame to the next.
inline Colours colour{};

struct Theme {
    Look look = Look::dark;
    /// Pixels to a unit of the design.
    float scale = 1;
    /// Controls are large enough for a finger.
    bool touch = false;

    bool operator==(const Theme&) const = default;
};

/// Sets the style of the current ImGui context. Call it between frames.
void install_theme(const Theme& theme);
[[nodiscard]] const Theme& theme();

/// A length of the design in whole pixels. Write every size as px(...).
[[nodiscard]] float px(float units);

/// Whether the window is too narrow for bars to spell everything out on one line.
[[nodiscard]] bool narrow_window();
/// Whether it has no room for a panel beside the main view either, as on a phone.
[[nodiscard]] bool phone_window();

/// The height of a bar that is `units` high around one line of controls for a mouse.
[[nodiscard]] float bar_height(float units);

} // namespace tessera::ui
