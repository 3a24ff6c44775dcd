#pragma once

#include "automaton/engine.hpp"
#include "automaton/lattice.hpp"

namespace tessera {

/// Which cells a picture shows, and where each of them lands.
class Framing {
public:
    static constexpr int max_side = 8192;
    static constexpr int max_scale = 64;

    /// `scale` pixels to a cell. Throws InputError if the picture would be too large.
    [[nodiscard]] static Framing scaled(const Rect& region, const Rule& rule, int scale);
    /// The largest picture of at most this size. Where cells outnumber pixels, a pixel stands for a
    /// square of them.
    [[nodiscard]] static Framing boxed(const Rect& region, const Rule& rule, int width, int height,
                                       int largest_scale = 24);
    /// The same with one limit for both sides. A few cells make a smaller picture, not huge tiles.
    [[nodiscard]] static Framing fitted(const Rect& region, const Rule& rule, int side) {
        return boxed(region, rule, side, side, std::clamp(side / 24, 24, max_scale));
    }

    [[nodiscard]] int width() const { return static_cast<int>(pixels_.width); }
    [[nodiscard]] int height() const { return static_cast<int>(pixels_.height); }
    /// Pixels to a square.
    [[nodiscard]] int scale() const { return scale_; }
    /// The squares that the picture touches.
    [[nodiscard]] Viewport viewport() const;

    /// Where a pixel lies: in which square, and how far inside that square's tile.
    struct Spot {
        Point square;
        /// In pixels; negative in the gap between tiles.
        double depth = 0;
    };
    /// A tile is a triangle, a hexagon, or a square whose corners are rounded by `radius` pixels.
    [[nodiscard]] Spot locate(Point pixel, double radius) const;

private:
    Framing(const Rect& region, const Rule& rule, int scale, int level);

    Viewport region_;
    Lattice lattice_;
    int scale_;
    Rect pixels_;
};

} // namespace tessera
