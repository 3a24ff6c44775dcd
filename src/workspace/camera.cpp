#include "workspace/camera.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace tessera {
namespace {

Camera::Pose within_limits(Camera::Pose pose) {
    Point& cell = pose.centre.cell;
    cell = {std::clamp(cell.x, -max_coordinate, max_coordinate),
            std::clamp(cell.y, -max_coordinate, max_coordinate)};
    return {pose.centre, std::clamp(pose.zoom, Camera::min_zoom, Camera::max_zoom)};
}

} // namespace

void Camera::set_view(glm::dvec2 pixels, const Lattice& lattice) {
    size_ = glm::max(pixels, 1.0);
    lattice_ = lattice;
}

glm::dvec2 Camera::to_pixel(const Place& place) const {
    return size_ / 2.0 + lattice_.to_plane(place - pose_.centre) * pose_.zoom;
}

Place Camera::to_place(glm::dvec2 pixel) const {
    return pose_.centre + lattice_.to_cells((pixel - size_ / 2.0) / pose_.zoom);
}

Point Camera::cell_at(glm::dvec2 pixel) const {
    const Place place = to_place(pixel);
    const auto distance = [&](Point cell) {
        return glm::length(lattice_.to_plane(centre_of({cell.x, cell.y, 1, 1}) - place));
    };
    // A hexagon holds the places that are nearer to its centre than to any other.
    Point nearest = place.cell;
    for_each_point({nearest.x - 1, nearest.y - 1, 3, 3}, [&](Point cell) {
        nearest = lattice_ != square_lattice && distance(cell) < distance(nearest) ? cell : nearest;
    });
    return nearest;
}

Rect Camera::visible_cells() const {
    const Point first = to_place({0, 0}).cell;
    const Point last = to_place(size_).cell;
    return Rect::from_edges(first.x, first.y, last.x + 1, last.y + 1);
}

Viewport Camera::viewport(double least_pixels) const {
    int level = 0;
    while (std::ldexp(pose_.zoom, level) < least_pixels && level < Viewport::max_level) {
        ++level;
    }
    // With a margin on a coarse lattice, a short pan needs no new picture and shows no gap.
    constexpr Coordinate lattice = 16;
    Viewport viewport = Viewport::covering(visible_cells(), level);
    viewport.squares = viewport.squares.expanded(lattice / 2).aligned(lattice);
    return viewport;
}

void Camera::pan(glm::dvec2 pixels) {
    const glm::dvec2 shift = lattice_.to_cells(pixels / pose_.zoom);
    pose_ = within_limits({pose_.centre - shift, pose_.zoom});
    goal_ = within_limits({goal_.centre - shift, goal_.zoom});
}

void Camera::zoom_about(glm::dvec2 pixel, double factor) {
    // Any view may go as far out as shows the largest grid.
    const double furthest = std::min({1.0 / 256, fitting(subject_, max_zoom).zoom / 4, goal_.zoom});
    const double zoom = std::clamp(goal_.zoom * factor, std::max(furthest, min_zoom), max_zoom);
    glide_to({to_place(pixel) - lattice_.to_cells((pixel - size_ / 2.0) / zoom), zoom});
}

Camera::Pose Camera::fitting(const Rect& cells, double closest) const {
    constexpr double share_of_view = 0.88;
    // A skewed rectangle is widest from its bottom-left to its top-right corner.
    const glm::dvec2 extent = glm::abs(lattice_.to_plane(glm::dvec2{cells.width, -cells.height}));
    const glm::dvec2 room = share_of_view * size_ / glm::max(extent, 1.0);
    return within_limits({centre_of(cells), std::min({room.x, room.y, closest})});
}

void Camera::glide_to(Pose pose) {
    goal_ = within_limits(pose);
}

bool Camera::advance(double seconds) {
    constexpr double time_constant = 0.055;
    const double part = 1 - std::exp(-seconds / time_constant);
    // Blending the size of a pixel, not the zoom, keeps the place under the pointer still.
    // Counting from the goal keeps the last pixels exact, however far away the glide began.
    pose_ = {goal_.centre + (pose_.centre - goal_.centre) * (1 - part),
             1 / glm::mix(1 / pose_.zoom, 1 / goal_.zoom, part)};
    if (glm::length(pose_.centre - goal_.centre) * goal_.zoom < 0.5 &&
        std::abs(pose_.zoom / goal_.zoom - 1) < 0.002) {
        arrive();
    }
    return pose_ != goal_;
}

} // namespace tessera
