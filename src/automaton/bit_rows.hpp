#pragma once

#include "automaton/geometry.hpp"

#include <bit>
#include <functional>
#include <numeric>

namespace tessera {

/// The tightest rectangle around the set bits, where bit x of word y is the cell (x, y).
template <class Rows>
[[nodiscard]] Rect bounds_of_rows(const Rows& rows) {
    using Word = Rows::value_type;
    const Word columns = std::accumulate(rows.begin(), rows.end(), Word{0}, std::bit_or{});
    if (columns == 0) {
        return {};
    }
    return Rect::from_edges(std::countr_zero(columns),
                            std::find_if(rows.begin(), rows.end(), std::identity{}) - rows.begin(),
                            static_cast<Coordinate>(std::bit_width(columns)),
                            rows.rend() -
                                std::find_if(rows.rbegin(), rows.rend(), std::identity{}));
}

} // namespace tessera
