#pragma once

#include "automaton/geometry.hpp"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace tessera {

/// A position on the plane of cells, where cell (x, y) spans from (x, y) to (x + 1, y + 1). A
/// double alone could not tell two cells apart far from the origin.
struct Place {
    Point cell;
    /// From 0 up to 1.
    glm::dvec2 fraction{};

    bool operator==(const Place&) const = default;

    /// The result stops a little way outside `everywhere`, so nothing that follows overflows.
    [[nodiscard]] Place operator+(glm::dvec2 offset) const {
        constexpr Coordinate reach = 2 * max_coordinate;
        constexpr auto longest = static_cast<double>(2 * reach);
        const glm::dvec2 sum = glm::clamp(fraction + offset, -longest, longest);
        const glm::dvec2 whole = glm::floor(sum);
        return {{std::clamp(cell.x + static_cast<Coordinate>(whole.x), -reach, reach),
                 std::clamp(cell.y + static_cast<Coordinate>(whole.y), -reach, reach)},
                sum - whole};
    }
    [[nodiscard]] Place operator-(glm::dvec2 offset) const { return *this + -offset; }
    [[nodiscard]] glm::dvec2 operator-(const Place& other) const {
        return glm::dvec2{cell.x - other.cell.x, cell.y - other.cell.y} +
               (fraction - other.fraction);
    }
};

/// The middle of a rectangle.
[[nodiscard]] inline Place centre_of(const Rect& cells) {
    return {cells.origin() + Point{cells.width / 2, cells.height / 2},
            glm::dvec2{cells.width % 2, cells.height % 2} / 2.0};
}

} // namespace tessera
