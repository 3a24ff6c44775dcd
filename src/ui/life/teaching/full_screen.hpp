#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/workspace.hpp"

#include <limits>

namespace tessera::ui {

/// What the Life tab does for a projector, where there are no panels.
class FullScreen {
public:
    /// Call in each frame, after the cells are drawn in `view`. Fits the pattern anew when full
    /// screen begins or ends, and during it shows the figures and the way out.
    void draw(Workspace& workspace, const Box& view, bool active);

private:
    bool active_ = false;
    /// On ImGui's clock. The window gets its new size a little later.
    double switched_at_ = -std::numeric_limits<double>::infinity();
    ImVec2 size_;
};

} // namespace tessera::ui
