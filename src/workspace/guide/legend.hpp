#pragma once

#include "render/cell_renderer.hpp"

#include <string>
#include <vector>

namespace tessera {

/// What one thing on the grid means.
struct LegendEntry {
    enum class Shape { tile, trail, birth_mark, death_mark, count };

    Shape shape = Shape::tile;
    /// Of a tile, a trail or a count; for a mark, of the cell under it.
    Colour colour;
    std::string meaning;
};

/// The colours that cells have in this style, and then the marks and counts, if those are shown.
[[nodiscard]] std::vector<LegendEntry> legend_of(const Rule& rule, const CellStyle& style,
                                                 bool marks, bool counts);

} // namespace tessera
