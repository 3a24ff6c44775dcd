#include "engines/dense/kernel_check.hpp"

#include "support/random.hpp"

namespace tessera {
namespace {

/// The density changes from band to band, so that under most rules something lives in some.
Pattern trial_world(const Rule& rule, int states, Grid grid, Coordinate width, Coordinate height) {
    constexpr Coordinate band_width = 24;
    grid.width = std::min(grid.width, width);
    grid.height = std::min(grid.height, height);
    grid.shift = 0;
    Pattern world{.rule = rule, .grid = grid};
    Random random{0};
    for_each_point(Rect::centred(width, height).intersected(grid.area()), [&](Point cell) {
        const Coordinate tenths = 1 + 2 * floor_mod(2 + floor_div(cell.x, band_width), 5);
        if (random.between(0, 9) < tenths) {
            world.cells.set(
                cell, static_cast<State>(random.one_in(2) ? 1 : random.between(1, states - 1)));
        }
    });
    return world;
}

} // namespace

std::vector<Pattern> trial_worlds(const Rule& rule, int states, const Grid& grid,
                                  Coordinate tile_width) {
    constexpr Coordinate side = 48;
    // Tiles of a small field are only a few rows tall.
    constexpr Coordinate strip_height = 12;
    // A sphere this wide would be too large, and kernels know no topology.
    const Grid flat{grid.topology == Topology::plane ? Topology::plane : Topology::torus,
                    grid.width, grid.height};
    return {trial_world(rule, states, grid, side, side),
            trial_world(rule, states, flat, tile_width + 2 * side, strip_height)};
}

} // namespace tessera
