#include "analysis/search/symmetry.hpp"

#include "support/error.hpp"
#include "support/scanner.hpp"

#include <array>

namespace tessera {

std::span<const Symmetry> symmetries() {
    using enum Symmetry::Copies;
    static constexpr auto all = std::to_array<Symmetry>({
        {"C1", "None"},
        {"C2_1", "Half turn about a cell", half_turned, false, {1, 1}},
        {"C2_2", "Half turn about an edge", half_turned, false, {0, 1}},
        {"C2_4", "Half turn about a corner", half_turned},
        {"C4_1", "Quarter turn about a cell", turned, false, {1, 1}},
        {"C4_4", "Quarter turn about a corner", turned},
        {"D2_+1", "Mirror, odd", mirrored, false, {0, 1}},
        {"D2_+2", "Mirror, even", mirrored},
        {"D2_x", "Diagonal mirror", none, true},
        {"D4_+1", "Two mirrors, odd", mirrored_both, false, {1, 1}},
        {"D4_+2", "Two mirrors, odd and even", mirrored_both, false, {0, 1}},
        {"D4_+4", "Two mirrors, even", mirrored_both},
        {"D4_x1", "Two diagonals, odd", turned, true, {1, 1}},
        {"D4_x4", "Two diagonals, even", turned, true},
        {"D8_1", "Four mirrors, odd", mirrored_both, true, {1, 1}},
        {"D8_4", "Four mirrors, even", mirrored_both, true},
        {.name = "8x32", .description = "Eight rows", .row_length = 32},
        {.name = "4x64", .description = "Four rows", .row_length = 64},
        {.name = "2x128", .description = "Two rows", .row_length = 128},
        {.name = "1x256", .description = "One row", .row_length = 256},
    });
    return all;
}

const Symmetry& parse_symmetry(std::string_view name) {
    std::string names;
    for (const Symmetry& symmetry : symmetries()) {
        if (to_lower(name) == to_lower(symmetry.name)) {
            return symmetry;
        }
        names += fmt::format("{}{}", names.empty() ? "" : ", ", symmetry.name);
    }
    throw InputError{"{} is not a symmetry; choose from {}", quoted_excerpt(name), names};
}

CellList with_symmetry(const CellList& square, const Symmetry& symmetry) {
    using enum Symmetry::Copies;
    const Symmetry::Copies copies = symmetry.copies;
    if (copies == none && !symmetry.diagonal) {
        return square;
    }
    const auto left = [&](Point cell) { return Point{symmetry.overlap.x - 1 - cell.x, cell.y}; };
    const auto above = [&](Point cell) { return Point{cell.x, symmetry.overlap.y - 1 - cell.y}; };

    CellList soup;
    const auto add_with_opposite = [&](Point cell) {
        soup.push_back(cell);
        if (copies == mirrored) {
            soup.push_back(above(cell));
        } else if (copies != none) {
            soup.push_back(left(above(cell)));
        }
    };
    const auto add_to_sides = [&](Point cell) {
        if (copies == mirrored_both || copies == turned) {
            soup.insert(soup.end(), {left(cell), above(cell)});
        }
    };
    for (const Point cell : square) {
        const Point transposed{cell.y, cell.x};
        if (!symmetry.diagonal) {
            add_with_opposite(cell);
            add_to_sides(copies == turned ? transposed : cell);
            continue;
        }
        // The upper triangle fills the square. Between two diagonals, the lower one fills the
        // sides.
        if (cell.x >= cell.y) {
            add_with_opposite(cell);
            add_with_opposite(transposed);
        }
        if (copies == turned ? cell.x <= cell.y : cell.x >= cell.y) {
            add_to_sides(cell);
            add_to_sides(transposed);
        }
    }
    std::ranges::sort(soup);
    soup.erase(std::ranges::unique(soup).begin(), soup.end());
    return soup;
}

} // namespace tessera
