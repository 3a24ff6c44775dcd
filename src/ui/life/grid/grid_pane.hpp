#pragma once

#include "render/cell_renderer.hpp"
#include "ui/life/lessons/label_overlay.hpp"
#include "ui/life/section.hpp"
#include "ui/widgets/focus.hpp"

#include <memory>
#include <span>

namespace tessera::ui {

/// Shows the cells, and turns what the pointer does there into edits and moves of the camera.
class GridPane {
public:
    explicit GridPane(LifeContext life) : workspace_{life.workspace}, labels_{life} {}

    /// Without this, only the middle button and the wheel do anything.
    bool edits = true;

    /// Returns the cell under the pointer.
    std::optional<Point> draw(const Box& box, std::span<const std::unique_ptr<Section>> sections);
    /// What `draw` last returned.
    [[nodiscard]] std::optional<Point> pointer() const { return pointer_; }
    [[nodiscard]] CellPast past() { return renderer_.past(); }

private:
    /// While the keyboard has the grid, the middle cell stands in for the pointer.
    void work_cursor(GridView& view, const Focus& focus);
    void move_camera(const Box& box);
    void zoom_with_wheel(const Box& box);
    void begin_drag(const GridView& view);
    void continue_drag(const GridView& view);
    void draw_cells(const Box& box, const OverviewTexture& picture);
    void draw_marks(const GridView& view) const;

    struct Drag {
        ImGuiMouseButton button;
        bool panning;
        ImVec2 position;
    };

    Workspace& workspace_;
    LabelOverlay labels_;
    CellRenderer renderer_;
    std::optional<Drag> drag_;
    std::optional<Point> pointer_;
    bool gliding_ = false;
};

} // namespace tessera::ui
