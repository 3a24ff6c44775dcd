#pragma once

#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "workspace/workspace.hpp"

namespace tessera::ui {

/// A card over the cells, which a fitted pattern keeps clear of. `view` is the part of the window
/// that shows them.
class GridCard {
public:
    GridCard(Workspace& workspace, const Box& view, const char* name, ImVec2 position, ImVec2 pivot,
             float width = 0)
        : card_{name, position, pivot, width} {
        const Box box =
            Box::at(ImGui::GetWindowPos() - view.min, ImGui::GetWindowSize()).shrunk(-px(4));
        if (workspace.navigator().keep_clear_of({{box.min.x, box.min.y}, {box.max.x, box.max.y}})) {
            redraw_after(0);
        }
        expose("card", Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize()), name);
    }

private:
    Card card_;
};

} // namespace tessera::ui
