#include "analysis/profile/cycle_shape.hpp"

#include "analysis/apgcode.hpp"
#include "analysis/changed_cells.hpp"
#include "analysis/placed_shape.hpp"
#include "automaton/phases.hpp"

namespace tessera {
namespace {

Cells at_origin(const Cells& cells) {
    return cells.translated(-cells.bounds().origin());
}

bool is_image_of(const Cells& first, const Cells& later,
                 const std::vector<Orientation>& orientations) {
    return first.population() == later.population() &&
           std::ranges::any_of(orientations, [&](const Orientation& orientation) {
               Cells image;
               first.for_each_cell(
                   [&](Point cell, State state) { image.set(orientation(cell), state); });
               return at_origin(image) == at_origin(later);
           });
}

} // namespace

CycleShape cycle_shape(Engine& engine, const Cycle& cycle, const Interrupt& interrupt) {
    const Grid& grid = engine.grid();
    const ApgcodeSearch search{engine.rule()};
    const bool flashes = Phases{engine.rule()}.size() > 1;
    const bool moves = cycle.displacement != Point{};
    const Cells first = engine.read(everywhere);
    const PlacedShape placed_first = PlacedShape::of(first, grid);

    CycleShape shape{.mod = cycle.period};
    Cells ever_alive;
    Cells rotor;
    for (Generation age = 1; age <= cycle.period && !interrupt(); ++age) {
        engine.step(1);
        const Cells cells = engine.read(everywhere);
        const PlacedShape placed = PlacedShape::of(cells, grid);
        if (moves) {
            const Rect bounds = placed.shape.bounds();
            shape.box = shape.box.united({0, 0, bounds.width, bounds.height});
        } else {
            ever_alive.overlay(cells);
            rotor.overlay(changed_cells(first, cells));
        }
        // Between edges, a pattern that is back in another place has another future.
        const bool may_be_back = age < shape.mod && cycle.period % age == 0 &&
                                 (!flashes || age % 2 == 0) && (cycle.apgcode || grid == Grid{});
        if (may_be_back && is_image_of(placed_first.shape, placed.shape, search.orientations())) {
            shape.mod = age;
        }
    }
    if (!ever_alive.empty()) {
        shape.box = PlacedShape::of(ever_alive, grid).shape.bounds();
        shape.volatility =
            static_cast<double>(rotor.population()) / static_cast<double>(ever_alive.population());
    }
    return shape;
}

} // namespace tessera
