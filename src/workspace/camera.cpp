#include "workspace/camera.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace tessera {
namespace {

constexpr double hexagon_row_height = std::numbers::sqrt3 / 2;

Point cell_containing(glm::dvec2 place) {
    return {static_cast<Coordinate>(std::floor(place.x)),
            static_cast<Coordinate>(std::floor(place.y))};
}

Camera::Pose within_limits(Camera::Pose pose) {
    // Far enough inside the edge of everything that no visible cell lies beyond it.
    constexpr auto reach = static_cast<double>(max_coordinate - (Coordinate{1} << 24U));
    return {glm::clamp(pose.centre, -reach, reach),
            std::clamp(pose.zoom, Camera::min_zoom, Camera::max_zoom)};
}

} // namespace

glm::dvec2 centre_of(const Rect& cells) {
    return glm::dvec2{cells.x, cells.y} + glm::dvec2{cells.width, cells.height} / 2.0;
}

void Camera::set_view(glm::dvec2 pixels, bool hexagonal) {
    size_ = glm::max(pixels, 1.0);
    hexagonal_ = hexagonal;
}

glm::dvec2 Camera::skewed(glm::dvec2 offset) const {
    return hexagonal_ ? glm::dvec2{offset.x - offset.y / 2, offset.y * hexagon_row_height} : offset;
}

glm::dvec2 Camera::unskewed(glm::dvec2 offset) const {
    const double rows = offset.y / hexagon_row_height;
    return hexagonal_ ? glm::dvec2{offset.x + rows / 2, rows} : offset;
}

glm::dvec2 Camera::to_pixel(glm::dvec2 place) const {
    return size_ / 2.0 + skewed(place - pose_.centre) * pose_.zoom;
}

glm::dvec2 Camera::to_place(glm::dvec2 pixel) const {
    return pose_.centre + unskewed((pixel - size_ / 2.0) / pose_.zoom);
}

Point Camera::cell_at(glm::dvec2 pixel) const {
    const glm::dvec2 place = to_place(pixel);
    const auto distance = [&](Point cell) {
        return glm::length(skewed(centre_of({cell.x, cell.y, 1, 1}) - place));
    };
    // A hexagon holds the places that are nearer to its centre than to any other.
    Point nearest = cell_containing(place);
    for_each_point({nearest.x - 1, nearest.y - 1, 3, 3}, [&](Point cell) {
        nearest = hexagonal_ && distance(cell) < distance(nearest) ? cell : nearest;
    });
    return nearest;
}

Rect Camera::visible_cells() const {
    const Point first = cell_containing(to_place({0, 0}));
    const Point last = cell_containing(to_place(size_));
    return Rect::from_edges(first.x, first.y, last.x + 1, last.y + 1);
}

Viewport Camera::viewport(double least_pixels) const {
    int block = 1;
    while (pose_.zoom * block < least_pixels && block < Viewport::max_block) {
        block *= 2;
    }
    // With a margin on a coarse lattice, a short pan needs no new picture and shows no gap.
    constexpr Coordinate lattice = 16;
    return {visible_cells().in_blocks(block, block).expanded(lattice / 2).aligned(lattice), block};
}

void Camera::pan(glm::dvec2 pixels) {
    const glm::dvec2 shift = unskewed(pixels / pose_.zoom);
    pose_ = within_limits({pose_.centre - shift, pose_.zoom});
    goal_ = within_limits({goal_.centre - shift, goal_.zoom});
}

void Camera::zoom_about(glm::dvec2 pixel, double factor) {
    const double zoom = std::clamp(goal_.zoom * factor, min_zoom, max_zoom);
    glide_to({to_place(pixel) - unskewed((pixel - size_ / 2.0) / zoom), zoom});
}

Camera::Pose Camera::fitting(const Rect& cells, double closest) const {
    constexpr double share_of_view = 0.88;
    // A skewed rectangle is widest from its bottom-left to its top-right corner.
    const glm::dvec2 extent = glm::abs(skewed({cells.width, -cells.height}));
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
    pose_ = {glm::mix(pose_.centre, goal_.centre, part),
             1 / glm::mix(1 / pose_.zoom, 1 / goal_.zoom, part)};
    if (glm::distance(pose_.centre, goal_.centre) * goal_.zoom < 0.5 &&
        std::abs(pose_.zoom / goal_.zoom - 1) < 0.002) {
        arrive();
    }
    return pose_ != goal_;
}

} // namespace tessera
