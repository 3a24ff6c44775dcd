#pragma once

#include "ui/shell/tab.hpp"
#include "workspace/launch.hpp"

#include <memory>

namespace tessera::ui {

/// Throws an Error if the world that `launch` asks for cannot be had.
[[nodiscard]] std::unique_ptr<Tab> make_life_tab(Services services, Launch launch);

} // namespace tessera::ui
