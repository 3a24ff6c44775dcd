#pragma once

#include "render/cell_renderer.hpp"
#include "ui/widgets/box.hpp"
#include "workspace/camera.hpp"

#include <optional>

namespace tessera::ui {

[[nodiscard]] constexpr ImU32 to_ink(Colour shade) {
    return IM_COL32(shade.red, shade.green, shade.blue, 255);
}

/// Where the cells go, for a view whose bottom-left corner is at `origin`.
[[nodiscard]] Placement placement_of(const Camera& camera, const Grid& grid, glm::ivec2 origin);

/// The part of the window that shows the cells, as it is in one frame. It draws over them.
struct GridView {
    const Camera& camera;
    Box box;
    ImDrawList& list;
    /// The cell under the pointer, unless that is over something else or outside the grid.
    std::optional<Point> hovered;

    /// Where a place on the plane of cells is in the window, and the reverse.
    [[nodiscard]] ImVec2 to_screen(const Place& place) const;
    [[nodiscard]] ImVec2 middle_of(Point cell) const;
    [[nodiscard]] Point cell_at(ImVec2 position) const;

    /// However far away they are, cells are covered by at least a pixel.
    void fill(const Rect& cells, ImU32 ink) const;
    /// Covers each of the cells, moved by `offset`. Does nothing if there are too many to draw.
    void fill(const Cells& cells, Point offset, ImU32 ink) const;
    void outline(const Rect& cells, ImU32 ink) const;
    /// A band of `width` pixels just outside the cells.
    void border(const Rect& cells, ImU32 ink, float width) const;
};

} // namespace tessera::ui
