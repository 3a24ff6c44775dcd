#pragma once

#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

constexpr std::string_view stamp_tip = "Stamp it on the grid, as often as you like";

/// The small button that appears on a pattern's picture when the pointer is there.
inline void draw_stamp_button(const Box& box, bool hovered) {
    fill_box(box, hovered ? colour.accent : colour.control_hovered, px(6));
    draw_icon(icons::stamp, box.centre(), px(18), hovered ? colour.on_accent : colour.text);
}

} // namespace tessera::ui
