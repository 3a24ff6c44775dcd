#pragma once

#include "workspace/workspace.hpp"

namespace tessera::ui {

/// While a zip with several patterns is being opened, asks which.
void draw_zip_dialog(Workspace& workspace);

} // namespace tessera::ui
