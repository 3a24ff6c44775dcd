#pragma once

// The keyboard's focus. Tab gives it to a control, and a click or Escape takes it away; while no
// control has it, arrows, Enter and Space belong to the tab. ImGui's own navigation is not used: in
// 1.86 it stays within one pane, and its Tab stops only at text fields.

#include "ui/shell/input.hpp"
#include "ui/widgets/box.hpp"

#include <string_view>

namespace tessera::ui {

enum class FocusKind {
    /// Enter and Space press it, and arrows lead to its neighbours.
    button,
    /// A button in a list. Tab stops once in the list, and arrows move within it.
    row,
    /// Left and Right change it.
    slider,
    /// It is typed into. Up and Down lead to its neighbours.
    text,
    /// As text, but Up and Down are left in input().key for its owner.
    text_with_list,
    /// A board, for which every key but Tab and Escape keeps its usual meaning.
    surface,
    /// A grid with a cursor, which the arrows move and Enter works.
    canvas
};

/// What the keyboard does to a control in this frame.
struct Focus {
    bool held = false;
    bool pressed = false;
    /// For a slider: -1 for Left and 1 for Right.
    int nudge = 0;
    /// For a canvas: as KeyPress::arrow.
    ImVec2 step;
};

/// Lets the keyboard reach the last widget, and rings it while it has the focus. The functions of
/// widgets.hpp do this themselves.
Focus take_focus(std::string_view name, FocusKind kind = FocusKind::button);
/// Makes the last control the one at which the keyboard enters its window, popup or list.
void prefer_focus();
/// Whether the last widget has the focus.
[[nodiscard]] bool has_focus();
/// Call this before the text field with this ImGui label, so that typing starts with the focus.
void prepare_text_focus(const char* label);
/// Gives the keyboard to the next text field.
void start_typing();
/// ImGui takes a frame or two over that, and keys must wait meanwhile.
[[nodiscard]] bool typing_about_to_start();
/// Ends the typing in whichever text field has the keyboard.
void stop_typing();
/// Gives the arrows, Enter and Space back to the tab.
void drop_focus();
/// Whether a mouse button or a key starts to work a control in this frame.
[[nodiscard]] bool control_touched();

/// Starts a frame. True if `key` moves the focus or works a control, and so means nothing else.
[[nodiscard]] bool steer_focus(const std::optional<KeyPress>& key);

} // namespace tessera::ui
