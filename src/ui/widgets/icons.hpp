#pragma once

#include "ui/widgets/imgui_compat.hpp"

namespace tessera::ui {

enum class Icon {
    none,
    play,
    pause,
    step,
    step_back,
    leap,
    restart,
    undo,
    redo,
    brush,
    eraser,
    line,
    rectangle,
    select,
    hand,
    stamp,
    drop,
    more,
    fit,
    plus,
    minus,
    close,
    check,
    left,
    right,
    up,
    down,
    folder,
    file,
    save,
    picture,
    copy,
    paste,
    cut,
    trash,
    dice,
    rotate,
    flip_horizontal,
    flip_vertical,
    bulb,
    search,
    help,
    information,
    home,
    panel,
    full_screen,
    contrast,
    trophy,
    calendar,
};

/// Draws an icon in a square of `size` pixels around `centre`.
void draw_icon(ImDrawList& list, Icon icon, ImVec2 centre, float size, ImU32 colour);

} // namespace tessera::ui
