#pragma once

// What menus, and dialogs that are typed into, are made of.

#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

/// A row of a menu, with a remark such as its keys at the right. Text too long for it is cut short.
bool menu_row(std::string_view label, std::string_view remark = {}, bool selected = false);

/// As much of `words` as fits in `width`, in the current font.
[[nodiscard]] std::string shortened_to(std::string words, float width);

/// Call this before a dialog's main field. If `wanted`, the field gets the keyboard as soon as it
/// can. Escape, which the field would keep to itself, makes `open` false.
void start_typing(bool& wanted, bool& open);
/// Call this after that field.
void note_typing(const TextEdit& edit);

} // namespace tessera::ui
