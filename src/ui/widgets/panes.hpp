#pragma once

// The containers that widgets are drawn in. Each lasts until the end of its scope.

#include "ui/widgets/theme.hpp"

#include <string_view>

namespace tessera::ui {

struct PaneOptions {
    /// 0 lets what is behind show through.
    ImU32 background = colour.panel;
    ImVec2 padding{px(14), px(12)};
    bool scrolls = false;
};

/// A fixed part of the window. Panes do not overlap.
class Pane {
public:
    Pane(const char* name, const Box& box, const PaneOptions& options = {});
    ~Pane();
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
};

/// The options of a pane that holds one row of controls.
[[nodiscard]] PaneOptions bar_options(const Box& box);

/// Takes the place of a side panel out of `area`: at its right, or on a phone a sheet at its foot.
[[nodiscard]] Box cut_side_panel(Box& area, float width);

/// A rounded card that floats over the panes and is as large as its contents.
class Card {
public:
    /// `pivot` is the part of the card that lies at `position`: {0, 0} top left, {1, 1} bottom
    /// right. A `width` of 0 fits the contents, which must then be controls or labels, since text
    /// would have no edge to wrap at.
    Card(const char* name, ImVec2 position, ImVec2 pivot, float width = 0);
    ~Card();
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;
};

/// A modal dialog, shown while `open` is true. Escape and its close button make `open` false.
///
///     if (const Dialog dialog{"Export", open_, px(420)}) { ... }
class Dialog {
public:
    Dialog(const char* title, bool& open, float width);
    ~Dialog();
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;

    explicit operator bool() const { return shown_; }

private:
    bool& open_;
    bool shown_ = false;
};

/// A small panel that hangs from the last widget from when `clicked` is true, until a click
/// elsewhere, Escape or ImGui::CloseCurrentPopup.
class Popover {
public:
    Popover(const char* name, bool clicked, float width);
    ~Popover();
    Popover(const Popover&) = delete;
    Popover& operator=(const Popover&) = delete;

    explicit operator bool() const { return shown_; }

private:
    bool shown_ = false;
};

/// One line of text among the controls of a bar or a card. It never wraps.
void label(std::string_view words, ImU32 ink = colour.text);
/// A thin upright line between groups of controls on one line.
void divider();

} // namespace tessera::ui
