#pragma once

#include "automaton/cells.hpp"

namespace tessera {

/// The lower of two states, where 0 counts only if both are.
[[nodiscard]] constexpr State lower_state(State one, State other) {
    return one == 0 || (other != 0 && other < one) ? other : one;
}

/// The lowest state above 0 in a part of a leaf or a chunk. It is 0 if that part is empty.
template <class Planes>
[[nodiscard]] State lowest_state(const Planes& planes, const Rect& part) {
    State lowest = 0;
    for (Coordinate y = part.y; y < part.bottom() && lowest != 1; ++y) {
        const auto row = static_cast<std::size_t>(y);
        std::uint64_t candidates = 0;
        for (const auto& plane : planes) {
            candidates |= plane[row] & column_mask(part.x, part.right());
        }
        // From the top bit down, the cells that may still be the lowest grow fewer.
        State state = 0;
        for (std::size_t plane = planes.size(); candidates != 0 && plane-- > 0;) {
            if (const std::uint64_t without = candidates & ~std::uint64_t{planes[plane][row]}) {
                candidates = without;
            } else {
                state |= static_cast<State>(1U << plane);
            }
        }
        lowest = lower_state(lowest, state);
    }
    return lowest;
}

} // namespace tessera
