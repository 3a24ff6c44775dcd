#pragma once

#include "ui/life/section.hpp"

namespace tessera::ui {

/// Does what a key means in the Life tab. False if it means nothing.
bool handle_life_key(const LifeContext& life, const KeyPress& press);

/// The same keys, and the mouse, for the help dialog.
[[nodiscard]] std::vector<Shortcut> life_shortcuts();

} // namespace tessera::ui
