#pragma once

#include "ui/widgets/box.hpp"

#include <string_view>

namespace tessera::ui {

/// Loads the fonts into the current ImGui context, at the theme's scale. Call it between frames.
void install_fonts();
/// Whether text has been drawn since then with characters that are not loaded yet.
[[nodiscard]] bool fonts_outdated();
/// How many of the characters met so far are in none of the system's fonts.
[[nodiscard]] int missing_glyph_count();
/// Has the characters of `text` loaded into the current font for the next frame. The functions
/// below and the widgets do this themselves.
void request_glyphs(std::string_view text);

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
void draw_text(ImVec2 corner, ImU32 ink, std::string_view text);
/// Draws bold ASCII text crisply in the middle of `box`: `height` pixels tall, or less if it would
/// be wider than the box.
void draw_large_text(const Box& box, float height, ImU32 ink, std::string_view text);

} // namespace tessera::ui
