#include "workspace/navigator.hpp"

#include "analysis/census/main_body.hpp"
#include "world/excerpt.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace tessera {

bool Navigator::move_camera(glm::dvec2 pixels, double scale, double seconds) {
    scale_ = scale;
    const glm::dvec2 size = camera_.size();
    const Lattice lattice = camera_.lattice();
    camera_.set_view(pixels, lattice_of(status_.rule));
    camera_.set_subject(status_.whole());
    camera_.set_cards(std::exchange(cards_, {}));
    if (size != camera_.size() || lattice != camera_.lattice()) {
        unsettled_ = frames_to_lay_out;
    }
    keep_fitted();
    unsettled_ = std::max(unsettled_ - 1, 0);
    if (settings_.follow && !editor_.dragging()) {
        follow_pattern();
    }
    return camera_.advance(seconds) || (auto_fit_ && unsettled_ > 0);
}

bool Navigator::keep_clear_of(const ViewBox& card) {
    cards_.push_back(card);
    return std::ranges::count(camera_.cards(), card) == 0;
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
            auto_fit_->hides_some =
                camera_.fitting(all, camera_.goal().zoom).zoom < 0.8 * camera_.goal().zoom;
        });
}

void Navigator::fit_or_widen() {
    if (editor_.selection().empty() && auto_fit_ && auto_fit_->hides_some &&
        auto_fit_->pose == camera_.goal()) {
        glide_to_fit(status_.statistics.bounds);
    } else {
        fit();
    }
}

void Navigator::glide_to_fit(const Rect& cells) {
    constexpr double closest = 32;
    const Rect home = status_.grid.bounded() ? status_.grid.area() : Rect::centred(64, 40);
    camera_.glide_to(camera_.fitting(cells.empty() ? home : cells, closest * scale_));
    auto_fit_ = {cells.empty() ? home : cells, closest, camera_.goal()};
}

void Navigator::pan(glm::dvec2 pixels) {
    settings_.follow = false;
    camera_.pan(pixels);
}

bool Navigator::scroll_towards(glm::dvec2 pixel, double seconds) {
    // In a window that fills the screen, the pointer cannot quite leave.
    const glm::dvec2 margin{2 * scale_};
    const glm::dvec2 beyond = pixel - glm::min(glm::max(pixel, margin), camera_.size() - margin);
    if (beyond == glm::dvec2{}) {
        return false;
    }
    constexpr double longest_frame = 0.1;
    pan(-(beyond * 8.0 + glm::sign(beyond) * (200 * scale_)) * std::min(seconds, longest_frame));
    return true;
}

void Navigator::zoom(glm::dvec2 pixel, double factor) {
    camera_.zoom_about(pixel, factor);
    stop_following_if_too_close();
}

void Navigator::zoom_a_step(int way) {
    const double from = camera_.goal().zoom;
    const double at_most = std::ldexp(1.0, std::ilogb(from));
    const double further = at_most < from ? at_most : from / 2;
    if (const double zoom = way > 0 ? 2 * at_most : further; zoom <= Camera::max_zoom) {
        camera_.zoom_to(camera_.size() / 2.0, zoom);
        stop_following_if_too_close();
    }
}

void Navigator::stop_following_if_too_close() {
    const double zoom = camera_.goal().zoom;
    settings_.follow &= camera_.fitting(status_.statistics.bounds, zoom).zoom == zoom;
}

void Navigator::steer_to(const Camera::Pose& pose) {
    settings_.follow = false;
    camera_.glide_to(pose);
}

void Navigator::frame(const Extent& extent) {
    const auto& [grid, pattern] = extent;
    // In a larger grid than this, a small pattern would be hard to make out, and the first cell
    // that is painted on an empty one would be a speck.
    const Coordinate largest_shown_whole = pattern.empty() ? 64 : 400;
    const bool small = std::max(grid.width, grid.height) <= largest_shown_whole;
    frame(grid.bounded() && small ? grid.area() : pattern, 14);
}

void Navigator::frame(const Rect& cells, double closest) {
    auto_fit_ = {cells, closest};
    unsettled_ = frames_to_lay_out;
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
    auto& [cells, closest, pose, hides_some] = *auto_fit_;
    // The cells must not slide away from under a tool.
    const bool editing = editor_.dragging() || editor_.tool() == Tool::stamp ||
                         (!editor_.selection().empty() && editor_.selection() != cells);
    if (unsettled_ > 0 || (!editing && !cells.empty() && camera_.covered(cells))) {
        camera_.glide_to(camera_.fitting(cells, closest * scale_));
        pose = camera_.goal();
    }
    if (unsettled_ > 0) {
        camera_.arrive();
    }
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
