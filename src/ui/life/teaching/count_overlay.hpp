#pragma once

#include "analysis/neighbour_counts.hpp"
#include "ui/life/grid/grid_view.hpp"
#include "workspace/live_query.hpp"

namespace tessera::ui {

/// Writes in each cell how many live neighbours it has.
class CountOverlay {
public:
    /// Why no counts can be shown now. Empty if they can.
    [[nodiscard]] static std::string_view obstacle(Workspace& workspace);
    [[nodiscard]] static bool shown(Workspace& workspace) {
        return workspace.settings().neighbour_counts && obstacle(workspace).empty();
    }
    void draw(Workspace& workspace, const GridView& view);

private:
    LiveQuery<Rect, std::vector<NeighbourCount>> counts_;
};

} // namespace tessera::ui
