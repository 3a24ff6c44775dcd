#include "analysis/search/symmetry.hpp"

#include "support/error.hpp"
#include "support/scanner.hpp"

#include <array>

namespace tessera {
namespace {

Point transposed(Point cell) {
    return {cell.y, cell.x};
}

Point left_of(Point cell, const Symmetry& symmetry) {
    return {symmetry.overlap.x - 1 - cell.x, cell.y};
}

Point above(Point cell, const Symmetry& symmetry) {
    return {cell.x, symmetry.overlap.y - 1 - cell.y};
}

/// Replaces `images` with the cell and wherever the symmetry takes it. Some may be equal.
void list_images(Point cell, const Symmetry& symmetry, std::vector<Point>& images) {
    using enum Symmetry::Copies;
    const Symmetry::Copies copies = symmetry.copies;
    images.assign({cell});
    const auto add_images = [&](auto map) {
        for (std::size_t at = images.size(); at-- > 0;) {
            images.push_back(map(images[at]));
        }
    };
    if (symmetry.diagonal) {
        add_images(transposed);
    } else if (copies == turned) {
        add_images([&](Point from) { return left_of(transposed(from), symmetry); });
    }
    if (copies == mirrored || copies == mirrored_both) {
        add_images([&](Point from) { return above(from, symmetry); });
    }
    if (copies != none && copies != mirrored) {
        add_images([&](Point from) { return left_of(above(from, symmetry), symmetry); });
    }
}

} // namespace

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

std::span<const Symmetry> square_symmetries() {
    const std::span<const Symmetry> all = symmetries();
    return {all.begin(), std::ranges::find_if(all, [](const Symmetry& symmetry) {
                return symmetry.row_length != 16;
            })};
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

std::vector<Point> with_symmetry(const std::vector<Point>& square, const Symmetry& symmetry) {
    if (symmetry.copies == Symmetry::Copies::none && !symmetry.diagonal) {
        return square;
    }
    std::vector<Point> soup;
    std::vector<Point> images;
    const auto add = [&](Point cell) {
        list_images(cell, symmetry, images);
        soup.insert(soup.end(), images.begin(), images.end());
    };
    for (const Point cell : square) {
        // The upper triangle fills the square. Between two diagonals, the lower one fills the
        // sides.
        if (!symmetry.diagonal || cell.x >= cell.y) {
            add(cell);
        }
        if (symmetry.diagonal && symmetry.copies == Symmetry::Copies::turned && cell.x <= cell.y) {
            add(left_of(cell, symmetry));
        }
    }
    std::ranges::sort(soup);
    soup.erase(std::ranges::unique(soup).begin(), soup.end());
    return soup;
}

Cells symmetric_soup(const Soup& soup, const Rect& region, const Symmetry& symmetry) {
    const Rect whole = Rect::centred(region.width, region.height);
    const Rect area =
        whole.intersected(Rect::centred(max_symmetric_soup_side, max_symmetric_soup_side));
    const Point shift = region.origin() - whole.origin();
    Cells cells;
    std::vector<Point> images;
    soup_cells(soup, area).for_each_cell([&](Point cell, State /*state*/) {
        // The first of a cell's images decides for them all.
        list_images(cell, symmetry, images);
        if (std::ranges::all_of(
                images, [&](Point image) { return cell <= image && area.contains(image); })) {
            for (const Point image : images) {
                cells.set(image + shift, 1);
            }
        }
    });
    return cells;
}

} // namespace tessera
