#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace tessera {

/// x runs right and y runs down.
using Coordinate = std::int64_t;

/// No cell lies further than this from the origin, so sums of coordinates never overflow.
constexpr Coordinate max_coordinate = Coordinate{1} << 60U;

[[nodiscard]] constexpr Coordinate floor_div(Coordinate value, Coordinate divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}
[[nodiscard]] constexpr Coordinate ceil_div(Coordinate value, Coordinate divisor) {
    return -floor_div(-value, divisor);
}
[[nodiscard]] constexpr Coordinate floor_mod(Coordinate value, Coordinate divisor) {
    return value - floor_div(value, divisor) * divisor;
}

struct Point {
    Coordinate x = 0;
    Coordinate y = 0;

    bool operator==(const Point&) const = default;
    /// Reading order: by row, then by column.
    constexpr std::strong_ordering operator<=>(const Point& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator-() const { return {-x, -y}; }
    constexpr Point operator*(Coordinate factor) const { return {x * factor, y * factor}; }
};

/// A reflection about the corner at the origin, which takes the cell 0 to the cell -1.
enum class Mirror { left_right, up_down, diagonal };

[[nodiscard]] constexpr Point mirror_image(Point cell, Mirror mirror) {
    if (mirror == Mirror::diagonal) {
        return {cell.y, cell.x};
    }
    return mirror == Mirror::left_right ? Point{-1 - cell.x, cell.y} : Point{cell.x, -1 - cell.y};
}

/// A rectangle of cells. right() and bottom() lie just outside it.
struct Rect {
    Coordinate x = 0;
    Coordinate y = 0;
    Coordinate width = 0;
    Coordinate height = 0;

    [[nodiscard]] static constexpr Rect from_edges(Coordinate left, Coordinate top,
                                                   Coordinate right, Coordinate bottom) {
        return right > left && bottom > top ? Rect{left, top, right - left, bottom - top} : Rect{};
    }
    /// Golly's placement: the top-left cell is (-(width/2), -(height/2)).
    [[nodiscard]] static constexpr Rect centred(Coordinate width, Coordinate height) {
        return {-(width / 2), -(height / 2), width, height};
    }

    [[nodiscard]] constexpr Point origin() const { return {x, y}; }
    [[nodiscard]] constexpr Coordinate right() const { return x + width; }
    [[nodiscard]] constexpr Coordinate bottom() const { return y + height; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    /// Only for rectangles known to be small enough not to overflow.
    [[nodiscard]] constexpr std::int64_t area() const { return width * height; }
    /// For rectangles of any size.
    [[nodiscard]] constexpr double rough_area() const {
        return static_cast<double>(width) * static_cast<double>(height);
    }

    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] constexpr bool contains(const Rect& other) const {
        return other.empty() || intersected(other) == other;
    }
    [[nodiscard]] constexpr Rect intersected(const Rect& other) const {
        return from_edges(std::max(x, other.x), std::max(y, other.y),
                          std::min(right(), other.right()), std::min(bottom(), other.bottom()));
    }
    [[nodiscard]] constexpr Rect united(const Rect& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return from_edges(std::min(x, other.x), std::min(y, other.y),
                          std::max(right(), other.right()), std::max(bottom(), other.bottom()));
    }
    [[nodiscard]] constexpr Rect expanded(Coordinate margin) const {
        return from_edges(x - margin, y - margin, right() + margin, bottom() + margin);
    }
    [[nodiscard]] constexpr Rect translated(Point offset) const {
        return {x + offset.x, y + offset.y, width, height};
    }
    /// The blocks of the given size that this touches, counted in blocks.
    [[nodiscard]] constexpr Rect in_blocks(Coordinate block_width, Coordinate block_height) const {
        return empty()
                   ? Rect{}
                   : from_edges(floor_div(x, block_width), floor_div(y, block_height),
                                ceil_div(right(), block_width), ceil_div(bottom(), block_height));
    }
    /// The smallest rectangle around this whose edges are multiples of `step`.
    [[nodiscard]] constexpr Rect aligned(Coordinate step) const {
        const Rect blocks = in_blocks(step, step);
        return {blocks.x * step, blocks.y * step, blocks.width * step, blocks.height * step};
    }

    bool operator==(const Rect&) const = default;
};

/// Every cell that can exist.
constexpr Rect everywhere = Rect::centred(2 * max_coordinate, 2 * max_coordinate);

/// Calls `visit(point)` for each point of `rect` in reading order.
template <class Visit>
constexpr void for_each_point(const Rect& rect, Visit visit) {
    for (Coordinate y = rect.y; y < rect.bottom(); ++y) {
        for (Coordinate x = rect.x; x < rect.right(); ++x) {
            visit(Point{x, y});
        }
    }
}

} // namespace tessera
