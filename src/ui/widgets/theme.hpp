#pragma once

#include "ui/widgets/box.hpp"

#include <string_view>

namespace tessera::ui {

/// From 0xRRGGBB.
[[nodiscard]] constexpr ImU32 rgb(std::uint32_t hex) {
    return IM_COL32((hex >> 16U) & 255U, (hex >> 8U) & 255U, hex & 255U, 255U);
}

/// A colour with its opacity multiplied by `opacity`, from 0 to 1.
[[nodiscard]] constexpr ImU32 faded(ImU32 colour, float opacity) {
    const auto alpha = static_cast<ImU32>(static_cast<float>(colour >> IM_COL32_A_SHIFT) * opacity);
    return (colour & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}

namespace colour {

constexpr ImU32 backdrop = rgb(0x0D1017);
constexpr ImU32 panel = rgb(0x161A23);
constexpr ImU32 popup = rgb(0x1C212D);
constexpr ImU32 control = rgb(0x262C3A);
constexpr ImU32 control_hovered = rgb(0x333B4D);
constexpr ImU32 line = rgb(0x272D3B);
constexpr ImU32 text = rgb(0xE8EBF2);
constexpr ImU32 muted = rgb(0x98A2B6);
constexpr ImU32 accent = rgb(0x4FD8C4);
constexpr ImU32 accent_hovered = rgb(0x7CE8D8);
/// Text on the accent colour.
constexpr ImU32 on_accent = rgb(0x06231F);
constexpr ImU32 problem = rgb(0xFF8A80);

} // namespace colour

/// Sets up the fonts and the style of a new ImGui context, at `scale` pixels to a design unit.
void install_theme(float scale);

/// A length of the design in whole pixels. Write every size as px(...).
[[nodiscard]] float px(float units);

enum class Font { body, small, bold, title };

/// Uses a font until the end of the scope.
class FontScope {
public:
    explicit FontScope(Font font);
    ~FontScope();
    FontScope(const FontScope&) = delete;
    FontScope& operator=(const FontScope&) = delete;
};

/// The size of `text` in the current font.
[[nodiscard]] ImVec2 text_size(std::string_view text);
/// Draws text in the current font with its top-left corner at `corner`, exactly as it is given.
void draw_text(ImDrawList& list, ImVec2 corner, ImU32 colour, std::string_view text);
/// Draws bold ASCII text crisply in the middle of `box`: `height` pixels tall, or less if it would
/// be wider than the box.
void draw_large_text(ImDrawList& list, const Box& box, float height, ImU32 colour,
                     std::string_view text);

} // namespace tessera::ui
