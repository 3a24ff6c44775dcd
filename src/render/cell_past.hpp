#pragma once

#include "automaton/geometry.hpp"

#include <cstdint>
#include <vector>

namespace tessera {

/// How long each cell of a region has been alive, or dead. It gives a picture its ages and trails.
struct CellPast {
    static constexpr std::uint8_t long_ago = 255;

    Rect region;
    /// The generations since each cell changed, in reading order.
    std::vector<std::uint8_t> spans;

    /// Only for a cell of the region.
    [[nodiscard]] int span_at(Point cell) const {
        return spans[static_cast<std::size_t>((cell.y - region.y) * region.width + cell.x -
                                              region.x)];
    }
};

} // namespace tessera
