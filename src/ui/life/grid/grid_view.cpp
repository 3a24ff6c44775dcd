#include "ui/life/grid/grid_view.hpp"

#include "ui/widgets/theme.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <vector>

namespace tessera::ui {
namespace {

/// The corners of what can be seen of a rectangle, clockwise. Far corners would overflow a float.
std::optional<std::array<ImVec2, 4>> visible_corners(const GridView& view, const Rect& cells) {
    const double zoom = view.camera.pose().zoom;
    const auto margin = static_cast<Coordinate>(2 + px(4) / zoom);
    const Rect seen = cells.intersected(view.camera.visible_cells().expanded(margin));
    if (seen.empty()) {
        return std::nullopt;
    }
    const Place first{seen.origin()};
    const glm::dvec2 size = glm::max(glm::dvec2{seen.width, seen.height}, 1 / zoom);
    return std::array{view.to_screen(first), view.to_screen(first + glm::dvec2{size.x, 0}),
                      view.to_screen(first + size), view.to_screen(first + glm::dvec2{0, size.y})};
}

void fill_outline(const GridView& view, Point cell, ImU32 ink) {
    const Lattice& lattice = view.camera.lattice();
    const float first = std::numbers::pi_v<float> / static_cast<float>(lattice.sides);
    view.list.PathArcTo(view.to_screen(centre_of({cell.x, cell.y, 1, 1})),
                        static_cast<float>(view.camera.pose().zoom * lattice.radius()), first,
                        2 * std::numbers::pi_v<float> - first, lattice.sides - 1);
    view.list.PathFillConvex(ink);
}

/// The ends of the lines above and below each row of triangles that can be seen: left, then right.
/// Empty unless they are triangles, and large enough to be told apart.
std::vector<std::array<ImVec2, 2>> row_lines(const GridView& view, const Rect& cells) {
    std::vector<std::array<ImVec2, 2>> lines;
    const Rect seen = cells.intersected(view.camera.visible_cells().expanded(3));
    if (view.camera.lattice() != triangular_lattice || view.camera.pose().zoom < px(4) ||
        seen.empty()) {
        return lines;
    }
    for (Coordinate y = seen.y; y <= seen.bottom(); ++y) {
        const auto top_corner = [&](Coordinate x, Coordinate side) {
            return view.to_screen({{x + (points_up({x, y}) ? 0 : side), y}, {0.5, 0}});
        };
        lines.push_back({top_corner(seen.x, -1), top_corner(seen.right() - 1, 1)});
    }
    return lines;
}

} // namespace

Placement placement_of(const Camera& camera, const Grid& grid, glm::ivec2 origin) {
    return {.area = {origin, glm::ivec2{camera.size()}},
            .centre = camera.pose().centre,
            .zoom = camera.pose().zoom,
            .lattice = camera.lattice(),
            .grid = grid.area(),
            .line_width = px(1)};
}

ImVec2 GridView::to_screen(const Place& place) const {
    const glm::vec2 pixel = camera.to_pixel(place);
    return box.min + ImVec2{pixel.x, pixel.y};
}

ImVec2 GridView::middle_of(Point cell) const {
    const double in_triangle = points_up(cell) ? 2.0 / 3 : 1.0 / 3;
    return to_screen({cell, {0.5, camera.lattice() == triangular_lattice ? in_triangle : 0.5}});
}

Point GridView::cell_at(ImVec2 position) const {
    // The pointer is in the middle of its pixel.
    return camera.cell_at({position.x - box.min.x + 0.5, position.y - box.min.y + 0.5});
}

void GridView::fill(const Rect& cells, ImU32 ink) const {
    const auto corners = visible_corners(*this, cells);
    if (!corners) {
        return;
    }
    if (camera.lattice() == square_lattice) {
        list.AddRectFilled((*corners)[0], (*corners)[2], ink);
    } else if (const auto lines = row_lines(*this, cells); !lines.empty()) {
        // Smooth edges would show as seams between the rows.
        const ImDrawListFlags flags = list.Flags;
        list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
        for (std::size_t row = 1; row < lines.size(); ++row) {
            list.AddQuadFilled(lines[row - 1][0], lines[row - 1][1], lines[row][1], lines[row][0],
                               ink);
        }
        list.Flags = flags;
    } else if (cells.height == 1 && camera.pose().zoom >= px(6)) {
        for_each_point(cells.intersected(camera.visible_cells().expanded(1)),
                       [&](Point cell) { fill_outline(*this, cell, ink); });
    } else {
        list.AddConvexPolyFilled(corners->data(), 4, ink);
    }
}

void GridView::fill(const Cells& cells, Point offset, ImU32 ink) const {
    constexpr double most_chunks = 4096;
    constexpr std::int64_t most_cells = 60000;
    if (cells.chunk_count() > most_chunks) {
        return;
    }
    const Cells seen = cells.cropped(camera.visible_cells().expanded(1).translated(-offset));
    if (seen.population() <= most_cells) {
        seen.for_each_run([&](const Run& run) {
            fill(Rect{run.start.x, run.start.y, run.length, 1}.translated(offset), ink);
        });
    }
}

void GridView::border(const Rect& cells, ImU32 ink, float width) const {
    if (const auto corners = visible_corners(*this, cells);
        corners && camera.lattice() == square_lattice) {
        const Box middle = Box{(*corners)[0], (*corners)[2]}.shrunk(-width / 2);
        outline_box(middle, ink, 0, width);
    }
}

void GridView::outline(const Rect& cells, ImU32 ink) const {
    if (const auto lines = row_lines(*this, cells); !lines.empty()) {
        std::ranges::for_each(lines,
                              [&](const auto& line) { list.PathLineToMergeDuplicate(line[1]); });
        std::for_each(lines.rbegin(),
                      lines.rend() - (cells.width == 1 && points_up(cells.origin()) ? 1 : 0),
                      [&](const auto& line) { list.PathLineToMergeDuplicate(line[0]); });
        list.PathStroke(ink, ImDrawFlags_Closed, px(1.5F));
    } else if (const auto corners = visible_corners(*this, cells)) {
        list.AddQuad((*corners)[0], (*corners)[1], (*corners)[2], (*corners)[3], ink, px(1.5F));
    }
}

} // namespace tessera::ui
