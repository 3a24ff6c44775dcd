#include "workspace/navigator.hpp"

#include "analysis/census/main_body.hpp"
#include "world/excerpt.hpp"

#include <glm/common.hpp>

namespace tessera {

bool Navigator::move_camera(glm::dvec2 pixels, double scale, double seconds) {
    scale_ = scale;
    camera_.set_view(pixels, lattice_of(status_.rule));
    camera_.set_subject(status_.whole());
    keep_fitted();
    if (settings_.follow && !editor_.dragging()) {
        follow_pattern();
    }
    return camera_.advance(seconds);
}

const OverviewTexture* Navigator::look() {
    const Rect whole = status_.whole();
    constexpr Coordinate least_for_minimap = 200;
    const bool large = std::max(whole.width, whole.height) >= least_for_minimap;
    simulation_.watch(
        Watch{camera_.viewport(scale_),
              settings_.minimap && large && !camera_.visible_cells().contains(whole)});
    return simulation_.picture();
}

void Navigator::fit() {
    if (!editor_.selection().empty()) {
        glide_to_fit(editor_.selection());
        return;
    }
    simulation_.ask(
        [](World& world) {
            Engine& engine = world.engine();
            return std::pair{main_body(engine, *side_engine({.rule = engine.rule()})),
                             engine.statistics().bounds};
        },
        [this](const std::pair<Rect, Rect>& found) {
            const auto& [body, all] = found;
            glide_to_fit(body);
            const bool hides_some =
                camera_.fitting(all, camera_.goal().zoom).zoom < 0.8 * camera_.goal().zoom;
            body_pose_ = hides_some ? std::optional{camera_.goal()} : std::nullopt;
        });
}

void Navigator::fit_or_widen() {
    if (editor_.selection().empty() && std::exchange(body_pose_, std::nullopt) == camera_.goal()) {
        glide_to_fit(status_.statistics.bounds);
    } else {
        fit();
    }
}

void Navigator::glide_to_fit(const Rect& cells) {
    constexpr double closest = 32;
    const Rect home = status_.grid.bounded() ? status_.grid.area() : Rect::centred(64, 40);
    camera_.glide_to(camera_.fitting(cells.empty() ? home : cells, closest * scale_));
}

void Navigator::pan(glm::dvec2 pixels) {
    settings_.follow = false;
    camera_.pan(pixels);
}

void Navigator::zoom(glm::dvec2 pixel, double factor) {
    camera_.zoom_about(pixel, factor);
    const double zoom = camera_.goal().zoom;
    settings_.follow &= camera_.fitting(status_.statistics.bounds, zoom).zoom == zoom;
}

void Navigator::steer_to(const Camera::Pose& pose) {
    settings_.follow = false;
    camera_.glide_to(pose);
}

void Navigator::frame(const Extent& extent) {
    // In a larger grid than this, a small pattern would be hard to make out.
    constexpr Coordinate largest_shown_whole = 400;
    const auto& [grid, pattern] = extent;
    const bool small = std::max(grid.width, grid.height) <= largest_shown_whole;
    auto_fit_ = {grid.bounded() && (small || pattern.empty()) ? grid.area() : pattern};
}

void Navigator::frame_if_replaced() {
    simulation_.ask(
        [](World& world) { return std::pair{world.timeline().origin(), Extent::of(world)}; },
        [this, before = status_.origin](const std::pair<Moment, Extent>& after) {
            if (after.first != before && !after.second.pattern.empty()) {
                frame(after.second);
            }
        });
}

void Navigator::frame_if_out_of_sight() {
    simulation_.ask(Extent::of, [this](const Extent& extent) {
        // A view of some detail of the pattern is one that the user will want to keep.
        if (camera_.visible_cells().intersected(extent.pattern).empty() ||
            camera_.goal().zoom * 6 <= camera_.fitting(extent.pattern, 6 * scale_).zoom) {
            frame(extent);
        }
    });
}

std::optional<Camera::Pose> Navigator::settled_pose() const {
    return !auto_fit_ || auto_fit_->pose ? std::optional{camera_.goal()} : std::nullopt;
}

void Navigator::return_to(const std::optional<Camera::Pose>& pose) {
    if (pose) {
        auto_fit_.reset();
        camera_.glide_to(*pose);
        camera_.arrive();
    } else {
        frame({status_.grid, status_.statistics.bounds});
    }
}

void Navigator::keep_fitted() {
    if (!auto_fit_ || auto_fit_->pose.value_or(camera_.goal()) != camera_.goal()) {
        auto_fit_.reset();
        return;
    }
    constexpr double closest = 14;
    auto_fit_->pose = camera_.fitting(auto_fit_->cells, closest * scale_);
    camera_.glide_to(*auto_fit_->pose);
    camera_.arrive();
}

void Navigator::follow_pattern() {
    const Rect& cells = status_.statistics.bounds;
    if (cells.empty()) {
        return;
    }
    // The box of a spaceship pulses, so the camera moves only when its middle is well off centre.
    const Camera::Pose goal = camera_.goal();
    const Camera::Pose fitted = camera_.fitting(cells, goal.zoom);
    const glm::dvec2 slack = 0.04 * camera_.size() / fitted.zoom;
    camera_.glide_to(
        {fitted.centre + glm::clamp(goal.centre - fitted.centre, -slack, slack), fitted.zoom});
}

} // namespace tessera
