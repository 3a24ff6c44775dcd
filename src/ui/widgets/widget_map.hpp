#pragma once

// ImGui has no accessibility tree, so scripts and tests cannot see its widgets. If the variable
// TESSERA_WIDGET_MAP names a file, the window keeps a list of them there: a line for each, with
// tabs between its name, its value, its left, top, right and bottom, and the top and bottom of
// the area that it scrolls in. The functions of widgets.hpp list themselves.

#include "ui/widgets/box.hpp"

#include <string_view>

namespace tessera::ui {

/// Whether anything reads the map. Ask before working out a costly value.
[[nodiscard]] bool widget_map_wanted();

/// Lists a part of the current ImGui window.
void expose(std::string_view name, const Box& box, std::string_view value = {});
/// Lists a fact that has no place on the screen.
void expose_value(std::string_view name, std::string_view value);

/// Ends the frame's list, and writes it if it has changed.
void publish_widget_map();

} // namespace tessera::ui
