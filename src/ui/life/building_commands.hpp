#pragma once

#include "ui/life/section.hpp"

namespace tessera::ui {

/// Does a command, if it is one for placing things exactly in space or time.
void perform_building(const LifeContext& life, Command command);

} // namespace tessera::ui
