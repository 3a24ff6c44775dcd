#pragma once

#include "workspace/launch.hpp"

#include <string>

namespace tessera::ui {

struct ViewerOptions {
    /// The tab to start on. Empty for the one that was open last time.
    std::string tab;
    Launch launch;
    /// An address to open, or its part after `#`.
    std::string link;
};

/// Opens the window, and returns when it is closed and its state is saved. In a browser it returns
/// after the first frame, and the window goes on.
void run_viewer(ViewerOptions options);

} // namespace tessera::ui
