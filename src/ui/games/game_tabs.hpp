#pragma once

#include "ui/shell/tab.hpp"

#include <memory>

namespace tessera::ui {

[[nodiscard]] std::unique_ptr<Tab> make_twenty48_tab(Services services);
[[nodiscard]] std::unique_ptr<Tab> make_slide_tab(Services services);

} // namespace tessera::ui
