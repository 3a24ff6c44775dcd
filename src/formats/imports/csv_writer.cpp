#include "formats/writers.hpp"

#include <fmt/format.h>

namespace tessera::formats {

std::string write_csv(const Pattern& pattern) {
    // Two numbers a line would be read as a column and a row, and one as a count.
    constexpr Coordinate least_width = 3;
    Rect area = pattern.cells.bounds();
    area.width = std::max(area.width, least_width);
    area.height = std::max<Coordinate>(area.height, 1);
    require_readable_size(static_cast<std::uint64_t>(std::min(2 * area.rough_area(), 1e18)));
    std::string text;
    for_each_point(area, [&](Point cell) {
        fmt::format_to(std::back_inserter(text), "{}{}", int{pattern.cells.at(cell)},
                       cell.x + 1 < area.right() ? ',' : '\n');
    });
    require_readable_size(text.size());
    return text;
}

} // namespace tessera::formats
