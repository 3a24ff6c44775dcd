#pragma once

// The window's controls. Labels and text are shown exactly as given, % and ## included. A label is
// also the control's identity, in ImGui and in the widget map; use ImGui::PushID between equals.

#include "support/counts.hpp"
#include "ui/widgets/focus.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/theme.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tessera::ui {

/// As a width: the rest of the line.
constexpr float fill = -1;

/// The width of each of `count` equal controls that together fill the rest of the line.
[[nodiscard]] float share_of_line(int count);

// Text, wrapped at the edge of the pane.

void text(std::string_view words, ImU32 ink = colour.text);
void text(std::string_view words, Font font, ImU32 ink = colour.text);
/// Small and muted.
void note(std::string_view words);
/// Says what is wrong, under the name "error" in the widget map. Nothing if `words` is empty.
void error_text(std::string_view words);
/// Starts a group of controls.
void heading(std::string_view words);
/// A label on the left and its value on the right.
void fact(std::string_view label, std::string_view value);
/// Explains the last widget when the pointer or the focus rests on it.
void tooltip(std::string_view words, std::string_view shortcut = {});
/// Starts a line with a label, for a control that has none of its own.
void label_column(std::string_view label);

/// Explains the terms of the trade in `words` when the pointer rests on the last widget. The
/// functions for text and facts do this themselves.
void explain_on_hover(std::string_view words);

// Controls. Each returns true in the frame in which the user changes or clicks it.

/// An empty rectangle for the caller to draw a control in, which the pointer or the keyboard works.
bool hit_area(std::string_view name, ImVec2 size, FocusKind kind = FocusKind::button);

struct ButtonOptions {
    Icon icon = icons::none;
    std::string_view tip;
    std::string_view shortcut;
    /// 0 fits the label.
    float width = 0;
    bool enabled = true;
    /// It is the current choice, or switched on.
    bool selected = false;
    /// It is the main thing to do here.
    bool primary = false;
    /// It has no background until the pointer is on it.
    bool quiet = false;
    /// Its label is shown only in the tooltip.
    bool icon_only = false;
    /// Its name in the widget map, if the label is ambiguous or changes.
    std::string_view name;
};

bool button(std::string_view label, const ButtonOptions& options = {});
/// A quiet, square button whose label is its tooltip.
bool icon_button(Icon icon, std::string_view label, ButtonOptions options = {});
/// A full-width row of a list or a menu.
bool list_row(std::string_view label, bool selected = false, Icon icon = icons::none);

/// A variable that holds a place in a list of labels: an int, or an enum in the labels' order.
struct ListIndex {
    template <class Value>
    ListIndex(Value& variable)
        : value{static_cast<int>(variable)},
          set{[&variable](int index) { variable = static_cast<Value>(index); }} {}

    int value;
    std::function<void(int)> set;
};

/// A label and a switch.
bool toggle(std::string_view label, bool& value);
/// Buttons side by side that fill the line, one of them chosen.
bool segmented(std::span<const std::string_view> labels, const ListIndex& variable);
/// The names of pages side by side, with the open one underlined. Gives the one that is clicked.
std::optional<std::string_view> page_tabs(std::span<const std::string_view> names,
                                          std::string_view open);
/// A label and a drop-down list.
bool choice(std::string_view label, std::span<const std::string_view> labels,
            const ListIndex& variable);

/// A bare track with a handle, `fraction` (0 to 1) of the way along. An arrow key moves it by
/// `step`.
bool track(std::string_view name, double& fraction, float width, double step = 0.125);
/// The same with a notch for each whole number from `low` to `high`.
bool notched_track(std::string_view name, int& value, int low, int high, float width);
/// A label, a track and the value, which `shown` replaces if it is given.
bool slider(std::string_view label, int& value, int low, int high, std::string_view shown = {});
/// It has the window drawn again soon, so that it moves.
void progress_bar(double fraction);
/// While a job or its model is active: a button that cancels it, over its progress bar.
template <class Work>
bool draw_cancel_button(Work& work) {
    const std::optional<double> progress = work.progress();
    if (progress) {
        if (button("Cancel", {.icon = icons::close, .width = fill})) {
            work.cancel();
        }
        progress_bar(*progress);
    }
    return progress.has_value();
}

struct TextEdit {
    bool changed = false;
    /// Enter was pressed.
    bool entered = false;
    /// The field has the keyboard. Leave its text alone meanwhile.
    bool active = false;
};

/// One line of text. `hint` shows while it is empty.
TextEdit text_field(std::string_view name, std::string& value, std::string_view hint = {},
                    float width = fill, FocusKind kind = FocusKind::text);
/// Several lines of text. Long ones scroll sideways, unless it `wraps`.
void text_area(std::string_view name, std::string& value, float height, bool wraps = false);
/// A label and a whole number from `low` to `high`, which may be typed as 1e6 or 2^20. While the
/// text is no such number, `value` stays, and a line below says so. Enter goes to `entered`.
bool number_field(std::string_view label, std::int64_t& value, std::int64_t low, std::int64_t high,
                  bool* entered = nullptr);

} // namespace tessera::ui
