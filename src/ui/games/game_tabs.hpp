#pragma once

#include "ui/shell/tab.hpp"

#include <memory>

namespace tessera::ui {

[[nodiscard]] std::unique_ptr<Tab> make_twenty48_tab(Services services);
/// `world` is on offer as a picture for the tiles, unless it is null.
[[nodiscard]] std::unique_ptr<Tab> make_slide_tab(Services services, LivePicture* world);

} // namespace tessera::ui
