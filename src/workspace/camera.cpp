#include "workspace/camera.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace tessera {
namespace {

Camera::Pose within_limits(Camera::Pose pose) {
    Point& cell = pose.centre.cell;
    cell = {std::clamp(cell.x, -max_coordinate, max_coordinate),
            std::clamp(cell.y, -max_coordinate, max_coordinate)};
    return {pose.centre, std::clamp(pose.zoom, Camera::min_zoom, Camera::max_zoom)};
}

struct Fit {
    /// 0 if there is no room.
    double zoom = 0;
    ViewBox room;
};

/// The largest that something of this extent can be in the middle of `room`, or of a part of it
/// that is beside the cards.
Fit fit_between(std::span<const ViewBox> cards, const ViewBox& room, glm::dvec2 extent,
                double closest) {
    constexpr double share_of_room = 0.88;
    const glm::dvec2 most = share_of_room * room.size() / extent;
    const double zoom = std::min({most.x, most.y, closest});
    if (zoom <= 0) {
        return {};
    }
    const glm::dvec2 half = extent * zoom / 2.0;
    const auto card = std::ranges::find_if(cards, [&](const ViewBox& some) {
        return some.overlaps(room) && some.overlaps({room.centre() - half, room.centre() + half});
    });
    if (card == cards.end()) {
        return {zoom, room};
    }
    // A pattern that is pushed to one side looks lost, so that must gain much.
    const auto merit = [&](const Fit& fit) {
        return std::pair{fit.zoom * (fit.room.size().x == room.size().x ? 1.2 : 1),
                         fit.room.size().x * fit.room.size().y};
    };
    Fit best;
    for (const ViewBox& part : {ViewBox{{room.min.x, card->max.y}, room.max},
                                ViewBox{room.min, {room.max.x, card->min.y}},
                                ViewBox{{card->max.x, room.min.y}, room.max},
                                ViewBox{room.min, {card->min.x, room.max.y}}}) {
        const Fit fit = fit_between(cards, part, extent, closest);
        best = merit(fit) > merit(best) ? fit : best;
    }
    return best;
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
    if (lattice_ == triangular_lattice) {
        return triangle_at(place.cell, place.fraction.x, place.fraction.y);
    }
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
    zoom_to(pixel, goal_.zoom * factor);
}

void Camera::zoom_to(glm::dvec2 pixel, double zoom) {
    // Any view may go as far out as shows the largest grid.
    const double small = std::ldexp(0.25, std::ilogb(fitting(subject_, max_zoom).zoom));
    const double furthest = std::min({1.0 / 256, small, goal_.zoom});
    zoom = std::clamp(zoom, std::max(furthest, min_zoom), max_zoom);
    glide_to({to_place(pixel) - lattice_.to_cells((pixel - size_ / 2.0) / zoom), zoom});
}

glm::dvec2 Camera::extent_of(const Rect& cells) const {
    // A skewed rectangle is widest from its bottom-left to its top-right corner.
    return glm::max(glm::abs(lattice_.to_plane(glm::dvec2{cells.width, -cells.height})), 1.0);
}

Camera::Pose Camera::fitting(const Rect& cells, double closest) const {
    Fit fit = fit_between(cards_, {{}, size_}, extent_of(cells), closest);
    if (fit.zoom == 0) {
        fit = fit_between({}, {{}, size_}, extent_of(cells), closest);
    }
    const glm::dvec2 off_centre = (fit.room.centre() - size_ / 2.0) / fit.zoom;
    return within_limits({centre_of(cells) - lattice_.to_cells(off_centre), fit.zoom});
}

bool Camera::covered(const Rect& cells) const {
    const glm::dvec2 middle =
        size_ / 2.0 + lattice_.to_plane(centre_of(cells) - goal_.centre) * goal_.zoom;
    const glm::dvec2 half = extent_of(cells) * goal_.zoom / 2.0;
    return std::ranges::any_of(
        cards_, [&](const ViewBox& card) { return card.overlaps({middle - half, middle + half}); });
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
