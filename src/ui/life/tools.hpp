#pragma once

#include "ui/icons.hpp"
#include "workspace/editor.hpp"

#include <array>
#include <string_view>

namespace tessera::ui {

/// How a tool is offered in the toolbar and on the keyboard.
struct ToolOffer {
    Tool tool;
    Icon icon;
    std::string_view name;
    /// One capital letter.
    std::string_view key;
    std::string_view tip;
};

constexpr auto tool_offers = std::to_array<ToolOffer>({
    {Tool::brush, Icon::brush, "Brush", "B", "Brush: drag to paint, right-drag to erase"},
    {Tool::eraser, Icon::eraser, "Eraser", "E", "Eraser"},
    {Tool::line, Icon::line, "Line", "L", "Line"},
    {Tool::rectangle, Icon::rectangle, "Rectangle", "O", "Rectangle"},
    {Tool::stamp, Icon::stamp, "Stamp", "T", "Stamp: each click puts a pattern down"},
    {Tool::select, Icon::select, "Select", "S", "Select: drag a box, then drag it to move it"},
    {Tool::pan, Icon::hand, "Pan", "H", "Move the view. The middle button does so with any tool."},
});

} // namespace tessera::ui
