#pragma once

#include "ui/shell/command_table.hpp"
#include "ui/widgets/icons.hpp"
#include "workspace/editor.hpp"

#include <array>
#include <string_view>

namespace tessera::ui {

/// How a tool is offered in the toolbar and on the keyboard.
struct ToolOffer {
    Tool tool;
    Icon icon;
    std::string_view name;
    Command command;
    std::string_view tip;
};

constexpr auto tool_offers = std::to_array<ToolOffer>({
    {Tool::brush, icons::brush, "Brush", Command::brush,
     "Brush: drag to paint, click a live cell to erase it"},
    {Tool::eraser, icons::eraser, "Eraser", Command::eraser, "Eraser"},
    {Tool::line, icons::line, "Line", Command::line, "Line"},
    {Tool::rectangle, icons::rectangle, "Rectangle", Command::rectangle, "Rectangle"},
    {Tool::flood, icons::drop, "Flood", Command::flood, "Flood: fill a closed outline"},
    {Tool::stamp, icons::stamp, "Stamp", Command::stamp, "Stamp: each click puts a pattern down"},
    {Tool::select, icons::select, "Select", Command::select,
     "Select: drag a box, then drag it to move it"},
    {Tool::pan, icons::hand, "Pan", Command::pan,
     "Move the view. The middle button does so with any tool."},
});

} // namespace tessera::ui
