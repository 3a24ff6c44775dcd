#include "world/clipping.hpp"

#include "rules/formulas/directions.hpp"
#include "support/counts.hpp"
#include "support/error.hpp"
#include "world/excerpt.hpp"
#include "world/orbit.hpp"

namespace tessera {
namespace {

/// Turned about the origin's corner.
Cells turned_cells(const Cells& cells, Turn turn) {
    const bool rotates = turn == Turn::clockwise || turn == Turn::anticlockwise;
    const bool across = turn == Turn::clockwise || turn == Turn::left_right;
    return (rotates ? cells.mirrored(Mirror::diagonal) : cells)
        .mirrored(across ? Mirror::left_right : Mirror::up_down);
}

constexpr int turns_on_a_lattice = static_cast<int>(Turn::hexagonal_clockwise);

Orientation orientation_of(const Lattice& lattice, Turn turn) {
    const Orientation& mirror = lattice.mirror;
    switch (turn) {
    case Turn::clockwise:
        return lattice.turn;
    case Turn::anticlockwise:
        // In a mirror, it is the turn clockwise.
        return {mirror(lattice.turn(mirror.right)), mirror(lattice.turn(mirror.down))};
    case Turn::left_right:
        return mirror;
    default:
        return {-mirror.right, -mirror.down};
    }
}

void require_few(const Cells& cells, std::string_view shapes) {
    constexpr std::int64_t most_cells = 10'000'000;
    if (cells.population() > most_cells) {
        throw InputError{"{} are turned one by one, so at most {} at once; select fewer", shapes,
                         with_commas(most_cells)};
    }
}

/// Turned about the tip of the triangle (0, 0), which is taken to point up. The turn is one of the
/// first four.
Point turned_triangle(Point cell, Turn turn) {
    // Its centre, in columns and in thirds of a row.
    const Coordinate x = cell.x;
    const Coordinate y = 3 * cell.y + (points_up(cell) ? 1 : 2);
    switch (turn) {
    case Turn::clockwise:
        return {(x - y) / 2, floor_div((y + 3 * x) / 2, 3)};
    case Turn::anticlockwise:
        return {(x + y) / 2, floor_div((y - 3 * x) / 2, 3)};
    case Turn::left_right:
        return {-x, cell.y};
    default:
        return {x, -1 - cell.y};
    }
}

Clipping about_middle_corner(const Clipping& clipping, Turn turn) {
    require_few(clipping.cells, "triangles");
    const Rect& box = clipping.box;
    Point tip = box.origin() + Point{box.width / 2, box.height / 2};
    tip.x -= points_up(tip) ? 0 : 1;
    Cells cells;
    Point reach;
    clipping.cells.for_each_cell([&](Point cell, State state) {
        const Point offset = turned_triangle(cell - tip, turn);
        reach = {std::max(reach.x, std::abs(offset.x)),
                 std::max({reach.y, -offset.y, offset.y + 1})};
        cells.set(tip + offset, state);
    });
    const Rect fitted = Rect::centred(2 * reach.x + 1, 2 * reach.y).translated(tip);
    return {std::move(cells), clipping.cells.empty() ? box : fitted};
}

Rect around_block_corner(Rect box) {
    box.width += box.width % 2;
    box.height += box.height % 2;
    box.width += 2 * floor_mod(box.x + box.width / 2 + box.y + box.height / 2, 2);
    return box;
}

Turn in_place_of(Turn clockwise, Turn turn) {
    return static_cast<Turn>(static_cast<int>(clockwise) +
                             static_cast<int>(turn) % turns_on_a_lattice);
}

Clipping about_middle_cell(const Clipping& clipping, const Orientation& orientation) {
    require_few(clipping.cells, "hexagons");
    const Rect& box = clipping.box;
    const Point middle = box.origin() + Point{box.width / 2, box.height / 2};
    Cells cells;
    Point reach;
    clipping.cells.for_each_cell([&](Point cell, State state) {
        const Point offset = orientation(cell - middle);
        reach = {std::max(reach.x, std::abs(offset.x)), std::max(reach.y, std::abs(offset.y))};
        cells.set(middle + offset, state);
    });
    const Rect fitted = Rect::centred(2 * reach.x + 1, 2 * reach.y + 1).translated(middle);
    return {std::move(cells), clipping.cells.empty() ? box : fitted};
}

} // namespace

Turn turn_on(const Lattice& lattice, Turn turn) {
    if (lattice == triangular_lattice) {
        return in_place_of(Turn::triangular_clockwise, turn);
    }
    return lattice == hexagonal_lattice ? in_place_of(Turn::hexagonal_clockwise, turn) : turn;
}

Turn turn_under(const Rule& rule, Turn turn) {
    if (!turned_states(rule, {}).empty()) {
        return in_place_of(Turn::directed_clockwise, turn);
    }
    return rule.margolus ? in_place_of(Turn::block_clockwise, turn)
                         : turn_on(lattice_of(rule), turn);
}

Clipping Clipping::turned(Turn turn, const Rule& rule) const {
    const Turn plain = in_place_of(Turn::clockwise, turn);
    if (turn >= Turn::directed_clockwise) {
        require_few(cells, "cells that point somewhere");
        const auto states = turned_states(rule, orientation_of(square_lattice, plain));
        return Clipping{renumbered(cells, states), box}.turned(plain);
    }
    if (turn >= Turn::block_clockwise) {
        return Clipping{cells, around_block_corner(box)}.turned(plain);
    }
    if (turn >= Turn::triangular_clockwise) {
        return about_middle_corner(*this, plain);
    }
    if (turn >= Turn::hexagonal_clockwise) {
        return about_middle_cell(*this, orientation_of(hexagonal_lattice, plain));
    }
    Clipping result{.box = box};
    if (turn == Turn::clockwise || turn == Turn::anticlockwise) {
        const Coordinate shift = (box.width - box.height) / 2;
        result.box = {box.x + shift, box.y - shift, box.height, box.width};
    }
    // The box's corners show where the turned cells have gone, and so how to bring them back.
    Cells corners;
    corners.set(box.origin(), 1);
    corners.set({box.right() - 1, box.bottom() - 1}, 1);
    if (!cells.empty()) {
        result.cells =
            turned_cells(cells, turn)
                .translated(result.box.origin() - turned_cells(corners, turn).bounds().origin());
    }
    return result;
}

Clipping Clipping::advanced(const Rule& rule, const Grid& grid, Generation generation) const {
    // Away from the edges the plane gives the same cells, and needs no room for a whole grid.
    const bool near_edge = !grid.area().contains(box.expanded(rule.range()));
    const std::unique_ptr<Engine> engine =
        side_engine({cells, rule, near_edge ? grid : Grid{}, generation});
    engine->step(1);
    return {engine->read(everywhere), box.united(engine->statistics().bounds)};
}

Clipping Clipping::rewound(const Rule& rule, Generation generation, Generation count) const {
    const std::optional<Orbit> orbit = Orbit::of({cells, rule, {}, generation});
    if (!orbit) {
        throw InputError{"these cells do not repeat, so their past is unknown; select just one "
                         "spaceship or oscillator, of period {} at most",
                         Orbit::longest_period};
    }
    Cells earlier = orbit->after(-count);
    const Rect bounds = earlier.bounds();
    return {std::move(earlier), orbit->displacement == Point{} ? box.united(bounds) : bounds};
}

} // namespace tessera
