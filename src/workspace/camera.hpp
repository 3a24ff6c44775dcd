#pragma once

#include "automaton/engine.hpp"
#include "automaton/lattice.hpp"
#include "render/place.hpp"

#include <glm/vec2.hpp>

#include <vector>

namespace tessera {

/// A rectangle of a view, in pixels from its top-left corner.
struct ViewBox {
    glm::dvec2 min{};
    glm::dvec2 max{};

    [[nodiscard]] glm::dvec2 size() const { return max - min; }
    [[nodiscard]] glm::dvec2 centre() const { return (min + max) / 2.0; }
    [[nodiscard]] bool overlaps(const ViewBox& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y &&
               other.min.y < max.y;
    }
    bool operator==(const ViewBox&) const = default;
};

/// Maps between the plane of cells and the pixels of a view, counted from its top-left corner. It
/// glides towards where it is sent.
class Camera {
public:
    /// Pixels to a cell.
    static constexpr double min_zoom = 1.0 / static_cast<double>(Coordinate{1} << 54U);
    static constexpr double max_zoom = 160;

    struct Pose {
        Place centre;
        double zoom = 8;

        bool operator==(const Pose&) const = default;
    };

    void set_view(glm::dvec2 pixels, const Lattice& lattice);

    /// Zooming out ends when these cells have become small.
    void set_subject(const Rect& cells) { subject_ = cells; }
    /// The cards that lie over the cells. Fitting keeps clear of them.
    void set_cards(std::vector<ViewBox> cards) { cards_ = std::move(cards); }
    [[nodiscard]] const std::vector<ViewBox>& cards() const { return cards_; }
    /// Whether a card hides any of the box of these cells, at the goal.
    [[nodiscard]] bool covered(const Rect& cells) const;

    [[nodiscard]] glm::dvec2 to_pixel(const Place& place) const;
    [[nodiscard]] Place to_place(glm::dvec2 pixel) const;
    [[nodiscard]] Point cell_at(glm::dvec2 pixel) const;
    /// Every cell that can be seen, and in a hexagonal view some more.
    [[nodiscard]] Rect visible_cells() const;
    /// The visible cells and a margin, in squares that are single cells or else at least
    /// `least_pixels` wide.
    [[nodiscard]] Viewport viewport(double least_pixels) const;

    /// Drags the cells along with the pointer, at once.
    void pan(glm::dvec2 pixels);
    /// Keeps the place under `pixel` where it is.
    void zoom_about(glm::dvec2 pixel, double factor);
    void zoom_to(glm::dvec2 pixel, double zoom);
    /// The pose that shows all of `cells` with a margin, between the cards, but no closer than
    /// `closest`.
    [[nodiscard]] Pose fitting(const Rect& cells, double closest) const;
    void glide_to(Pose pose);
    /// Ends the glide at once.
    void arrive() { pose_ = goal_; }
    /// Moves on by a frame. True while there is further to go.
    bool advance(double seconds);

    [[nodiscard]] const Pose& pose() const { return pose_; }
    [[nodiscard]] const Pose& goal() const { return goal_; }
    [[nodiscard]] glm::dvec2 size() const { return size_; }
    [[nodiscard]] const Lattice& lattice() const { return lattice_; }

private:
    /// The size of the box of these cells, at one pixel to a cell.
    [[nodiscard]] glm::dvec2 extent_of(const Rect& cells) const;

    Pose pose_;
    Pose goal_;
    glm::dvec2 size_{1, 1};
    Rect subject_;
    std::vector<ViewBox> cards_;
    Lattice lattice_;
};

} // namespace tessera
