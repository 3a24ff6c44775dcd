#include "render/framing.hpp"

#include "support/error.hpp"

#include <cmath>

namespace tessera {
namespace {

constexpr double hexagon_row = hexagonal_lattice.row_height;

/// These take a position and give a depth in squares, with square (0, 0) centred on the origin.
Framing::Spot on_square_lattice(double x, double y, double radius) {
    const Point square{std::llround(x), std::llround(y)};
    const double across = std::abs(x - static_cast<double>(square.x)) - (0.5 - radius);
    const double down = std::abs(y - static_cast<double>(square.y)) - (0.5 - radius);
    return {square,
            radius - (across > 0 && down > 0 ? std::hypot(across, down) : std::max(across, down))};
}

Framing::Spot on_hexagonal_lattice(double x, double y) {
    Framing::Spot deepest{.depth = -1};
    const double row_above = std::floor(y / hexagon_row);
    for (const double row : {row_above, row_above + 1}) {
        const double column = std::round(x + row / 2);
        const double across = std::abs(x + row / 2 - column);
        const double down = std::abs(y - row * hexagon_row);
        const double depth = 0.5 - std::max(across, across / 2 + down * hexagon_row);
        if (depth > deepest.depth) {
            deepest = {{std::llround(column), std::llround(row)}, depth};
        }
    }
    return deepest;
}

/// Here square (0, 0) spans from 0 to 1 both ways.
Framing::Spot on_triangular_lattice(double x, double y, Point origin) {
    const Point column{std::llround(std::floor(x)), std::llround(std::floor(y))};
    const double down = y - std::floor(y);
    const Point cell = triangle_at(column + origin, x - std::floor(x), down);
    const double from_tip = points_up(cell) ? down : 1 - down;
    const double across = std::abs(x - 0.5 - static_cast<double>(cell.x - origin.x));
    return {cell - origin,
            triangular_lattice.row_height * std::min(1 - from_tip, (from_tip - across) / 2)};
}

} // namespace

Framing::Framing(const Rect& region, const Rule& rule, int scale, int level)
    : region_{Viewport::covering(region, level)}, lattice_{lattice_of(rule)}, scale_{scale},
      pixels_{0, 0, region_.squares.width * scale, region_.squares.height * scale} {
    if (lattice_ == hexagonal_lattice) {
        const Coordinate slant = (pixels_.height - scale + 1) / 2;
        const double rows = static_cast<double>(region_.squares.height) + 1.0 / 3;
        pixels_ = {-slant, 0, pixels_.width + slant,
                   std::llround(std::ceil(rows * hexagon_row * scale))};
    } else if (lattice_ == triangular_lattice) {
        pixels_ = {-(scale / 2), 0, pixels_.width + Coordinate{scale} / 2 * 2,
                   std::llround(static_cast<double>(pixels_.height) * lattice_.row_height)};
    }
}

Framing Framing::scaled(const Rect& region, const Rule& rule, int scale) {
    const Framing framing{region.intersected({region.x, region.y, max_side + 1, max_side + 1}),
                          rule, scale, 0};
    if (std::max(framing.pixels_.width, framing.pixels_.height) > max_side) {
        throw InputError{"the picture would be {:.0f}x{:.0f} pixels, and the limit is {} a side; "
                         "choose a smaller scale or region",
                         static_cast<double>(region.width) * scale,
                         static_cast<double>(region.height) * scale, max_side};
    }
    return framing;
}

Framing Framing::boxed(const Rect& region, const Rule& rule, int width, int height,
                       int largest_scale) {
    // No scale is tried that the region alone would overflow.
    const Coordinate most_scale =
        std::max(width, height) / std::max({region.width, region.height, Coordinate{1}}) * 2;
    for (int scale = static_cast<int>(std::clamp<Coordinate>(most_scale, 1, largest_scale)),
             level = 0;
         level <= Viewport::max_level;) {
        const Framing framing{region, rule, scale, level};
        if (framing.pixels_.width <= width && framing.pixels_.height <= height) {
            return framing;
        }
        level += scale == 1 ? 1 : 0;
        scale = std::max(scale - 1, 1);
    }
    throw InputError{"{}x{} cells do not fit in a picture of {}x{} pixels; choose a smaller region",
                     region.width, region.height, width, height};
}

Viewport Framing::viewport() const {
    if (lattice_ == square_lattice) {
        return region_;
    }
    // The slanted region leaves two corners of the picture to the cells beside it.
    const Rect& squares = region_.squares;
    const Coordinate slant = lattice_ == hexagonal_lattice ? squares.height / 2 + 3 : 2;
    return {{squares.x - slant, squares.y - 2, squares.width + 2 * slant, squares.height + 4},
            region_.level};
}

Framing::Spot Framing::locate(Point pixel, double radius) const {
    const double x = (static_cast<double>(pixel.x + pixels_.x) + 0.5) / scale_ - 0.5;
    const double y = (static_cast<double>(pixel.y) + 0.5) / scale_;
    Spot spot;
    if (lattice_ == triangular_lattice) {
        spot = on_triangular_lattice(x + 0.5, y / lattice_.row_height, region_.squares.origin());
    } else if (lattice_ == hexagonal_lattice) {
        spot = on_hexagonal_lattice(x, y - hexagon_row * 2 / 3);
    } else {
        spot = on_square_lattice(x, y - 0.5, radius / scale_);
    }
    return {spot.square + region_.squares.origin(), spot.depth * scale_};
}

} // namespace tessera
