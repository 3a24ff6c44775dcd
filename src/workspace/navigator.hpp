#pragma once

#include "workspace/editor.hpp"
#include "workspace/settings.hpp"

namespace tessera {

/// A world's grid, and the box of its cells.
struct Extent {
    Grid grid;
    Rect pattern;

    [[nodiscard]] static Extent of(World& world) {
        return {world.engine().grid(), world.engine().statistics().bounds};
    }
};

/// Decides where the camera goes, and gets pictures of what it sees.
class Navigator {
public:
    Navigator(Simulation& simulation, const Status& status, const Editor& editor,
              Settings& settings)
        : simulation_{simulation}, status_{status}, editor_{editor}, settings_{settings} {}

    [[nodiscard]] Camera& camera() { return camera_; }
    /// Moves the camera on by a frame, in a view of this size with `scale` pixels to a design unit.
    /// True while it has further to go.
    bool move_camera(glm::dvec2 pixels, double scale, double seconds);
    /// Asks for pictures of what the camera sees, and gives the newest. Null before the first.
    [[nodiscard]] const OverviewTexture* look();
    /// Nobody is looking, so no pictures are needed.
    void look_away() { simulation_.watch(std::nullopt); }

    /// Glides to the selection, or else the pattern without the spaceships that have left it, or
    /// else the grid.
    void fit();
    /// The same, but if the view is still as that left it, to the whole pattern.
    void fit_or_widen();
    /// Moves the cells by so many pixels, which ends following.
    void pan(glm::dvec2 pixels);
    /// Keeps the place under `pixel` still. Going too close to see the pattern ends following.
    void zoom(glm::dvec2 pixel, double factor);
    /// Glides there, which ends following.
    void steer_to(const Camera::Pose& pose);
    void glide_to_fit(const Rect& cells);

    /// Brings a world that is new into view.
    void frame(const Extent& extent);
    /// Each of these frames the world as the commands so far leave it, if its name says so.
    void frame_if_replaced();
    void frame_if_out_of_sight();
    /// Where the camera is going. Empty while that waits for the size of the view.
    [[nodiscard]] std::optional<Camera::Pose> settled_pose() const;
    /// Jumps to such a pose, or frames the world if there is none.
    void return_to(const std::optional<Camera::Pose>& pose);

private:
    void keep_fitted();
    void follow_pattern();

    Simulation& simulation_;
    const Status& status_;
    const Editor& editor_;
    Settings& settings_;
    Camera camera_;
    double scale_ = 1;
    /// Cells that stay fitted to the view, whatever its size, until the camera is moved.
    struct AutoFit {
        Rect cells;
        /// Empty until the size of the view is known.
        std::optional<Camera::Pose> pose;
    };
    std::optional<AutoFit> auto_fit_;
    /// Where the camera went to show only the main body.
    std::optional<Camera::Pose> body_pose_;
};

} // namespace tessera
