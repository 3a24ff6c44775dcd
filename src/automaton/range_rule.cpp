#include "automaton/rule.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace tessera {
namespace {

/// Whether the shape is a stack of whole rows, each as wide to the left as to the right.
bool is_solid(RangeShape shape) {
    return shape == RangeShape::moore || shape == RangeShape::von_neumann ||
           shape == RangeShape::circular || shape == RangeShape::euclidean;
}

bool covers_triangle(const RangeRule& rule, int dx, int dy) {
    const bool edge = dy == 0 ? std::abs(dx) == 1 : dx == 0 && dy == -1;
    const bool opposite = dy == -1 ? std::abs(dx) == 2 : dx == 0 && dy == 1;
    const bool any = 2 * std::abs(dy) <= rule.range &&
                     std::abs(dx) <= rule.range - std::abs(dy) + (dy < 0 ? 1 : 0);
    switch (rule.shape) {
    case RangeShape::triangle_edges:
        return edge;
    case RangeShape::triangle_vertices:
        return any && !edge;
    case RangeShape::triangle_inner:
        return edge || opposite;
    case RangeShape::triangle_outer:
        return any && !edge && !opposite;
    case RangeShape::triangle_biohazard:
        return any && !opposite;
    case RangeShape::triangle_radiation:
        return opposite;
    default:
        return any;
    }
}

/// For an offset within range, other than the centre, in a shape whose cells count once.
bool covers(const RangeRule& rule, int dx, int dy) {
    if (rule.triangular()) {
        return covers_triangle(rule, dx, dy);
    }
    switch (rule.shape) {
    case RangeShape::cross:
        return dx == 0 || dy == 0;
    case RangeShape::saltire:
        return std::abs(dx) == std::abs(dy);
    case RangeShape::star:
        return dx == 0 || dy == 0 || std::abs(dx) == std::abs(dy);
    case RangeShape::hash:
        return std::abs(dx) == 1 || std::abs(dy) == 1;
    case RangeShape::checkerboard:
        return (dx + dy) % 2 != 0;
    case RangeShape::aligned_checkerboard:
        return (dx + dy) % 2 == 0;
    case RangeShape::hexagonal:
        return std::abs(dx - dy) <= rule.range;
    case RangeShape::asterisk:
        return dx == 0 || dy == 0 || dx == dy;
    case RangeShape::tripod:
        return (dx == 0 && dy < 0) || (dy == 0 && dx < 0) || (dx == dy && dx > 0);
    default:
        return std::abs(dx) <= rule.half_width(dy);
    }
}

} // namespace

int RangeRule::half_width(int dy) const {
    switch (shape) {
    case RangeShape::von_neumann:
        return range - std::abs(dy);
    case RangeShape::circular:
        // Golly's disc has radius range + 1/2.
        return static_cast<int>(std::sqrt(range * range + range - dy * dy));
    case RangeShape::euclidean:
        return static_cast<int>(std::sqrt(range * range - dy * dy));
    default:
        return range;
    }
}

int RangeRule::weight(int dx, int dy) const {
    if (std::max(std::abs(dx), std::abs(dy)) > range) {
        return 0;
    }
    if (!weights.empty()) {
        const int index = (dy + range) * (2 * range + 1) + dx + range;
        return weights[static_cast<std::size_t>(index)];
    }
    if (shape == RangeShape::gaussian) {
        return (range + 1 - std::abs(dx)) * (range + 1 - std::abs(dy));
    }
    return (dx != 0 || dy != 0) && covers(*this, dx, dy) ? 1 : 0;
}

int RangeRule::weight_of(State state) const {
    if (state_weights.empty()) {
        return state == 1 ? 1 : 0;
    }
    return state < state_weights.size() ? state_weights[state] : 0;
}

int RangeRule::neighbour_count() const {
    int count = is_solid(shape) ? -1 : 0;
    for (int dy = -range; dy <= range; ++dy) {
        if (is_solid(shape)) {
            count += 2 * half_width(dy) + 1;
            continue;
        }
        for (int dx = -range; dx <= range; ++dx) {
            count += std::max(weight(dx, dy), 0);
        }
    }
    return state_weights.empty() ? count : count * std::ranges::max(state_weights);
}

bool RangeRule::lives(bool alive, int neighbours) const {
    return std::ranges::any_of(alive ? survival : birth, [&](const Interval& interval) {
        return interval.low <= neighbours && neighbours <= interval.high;
    });
}

} // namespace tessera
