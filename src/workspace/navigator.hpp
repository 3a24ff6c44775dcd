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
    /// Pixels to a design unit.
    [[nodiscard]] double scale() const { return scale_; }
    /// Moves the camera on by a frame, in a view of this size with `scale` pixels to a design unit.
    /// True while it has further to go.
    bool move_camera(glm::dvec2 pixels, double scale, double seconds);
    /// Call in each frame for each card over the cells. True if it is new, or has moved.
    bool keep_clear_of(const ViewBox& card);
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
    /// Moves the view on towards a drag that has left it, the faster the further. True if it has.
    bool scroll_towards(glm::dvec2 pixel, double seconds);
    /// Keeps the place under `pixel` still. Going too close to see the pattern ends following.
    void zoom(glm::dvec2 pixel, double factor);
    /// The same about the middle, to the next power of two: closer if `way` is positive.
    void zoom_a_step(int way);
    /// Glides there, which ends following.
    void steer_to(const Camera::Pose& pose);
    void glide_to_fit(const Rect& cells);

    /// Brings a world that is new into view.
    void frame(const Extent& extent);
    /// Jumps to these cells, and goes no closer than `closest` design units to a cell.
    void frame(const Rect& cells, double closest);
    /// Each of these frames the world as the commands so far leave it, if its name says so.
    void frame_if_replaced();
    void frame_if_out_of_sight();
    /// Where the camera is going. Empty while that waits for the size of the view.
    [[nodiscard]] std::optional<Camera::Pose> settled_pose() const;
    /// Jumps to such a pose, or frames the world if there is none.
    void return_to(const std::optional<Camera::Pose>& pose);

private:
    void keep_fitted();
    void stop_following_if_too_close();
    void follow_pattern();

    Simulation& simulation_;
    const Status& status_;
    const Editor& editor_;
    Settings& settings_;
    Camera camera_;
    double scale_ = 1;
    /// Cells that stay fitted to the view and clear of its cards, until the camera is moved.
    struct AutoFit {
        Rect cells;
        double closest = 0;
        /// Empty until the size of the view is known.
        std::optional<Camera::Pose> pose;
        /// The cells are only the main body of the pattern.
        bool hides_some = false;
    };
    std::optional<AutoFit> auto_fit_;
    /// A card is measured in one frame, shown in the next, and known here in the third.
    static constexpr int frames_to_lay_out = 3;
    /// For so many frames, fitted cells jump to wherever the cards leave room.
    int unsettled_ = 0;
    /// Those of the frame that is being drawn.
    std::vector<ViewBox> cards_;
};

} // namespace tessera
