#include "analysis/census/main_body.hpp"

#include "analysis/census/cell_list.hpp"
#include "analysis/identify.hpp"
#include "automaton/parity.hpp"

#include <algorithm>

namespace tessera {
namespace {

/// Everything in a box of this side can be made out at once.
constexpr Coordinate largest_seen_whole = 160;
constexpr std::int64_t most_cells_sorted = 1'000'000;
constexpr std::size_t most_cells_in_ship = 60;
constexpr Generation longest_ship_period = 32;
/// Bounds the work for a pattern that is strewn with many kinds of spaceship.
constexpr std::size_t most_shapes_tried = 500;

} // namespace

Rect main_body(Engine& engine, Engine& scratch) {
    const auto [population, bounds] = engine.statistics();
    if (engine.grid() != Grid{} || engine.rule().range() > 1 || population > most_cells_sorted ||
        std::max(bounds.width, bounds.height) <= largest_seen_whole) {
        return bounds;
    }
    std::vector<std::pair<Cells, bool>> tried;
    const auto is_ship = [&](const CellList& object) {
        const Cells shape =
            cells_of(translated(object, snapped(-object.front().at, engine.rule())));
        const auto known = std::ranges::find(tried, shape, &std::pair<Cells, bool>::first);
        if (known != tried.end() || tried.size() == most_shapes_tried) {
            return known != tried.end() && known->second;
        }
        scratch.load({.cells = shape, .rule = engine.rule(), .generation = engine.generation()});
        const PatternKind kind = identify(scratch, longest_ship_period)->kind;
        return tried.emplace_back(shape, kind == PatternKind::spaceship).second;
    };
    Rect body;
    Rect first_ship;
    const CellList cells = list_of(engine.read(everywhere));
    for (const CellList& object : clusters_of(cells, cells, interaction_range(engine.rule()))) {
        const Rect box = bounds_of(object);
        if (object.size() > most_cells_in_ship || body.contains(box) || !is_ship(object)) {
            body = body.united(box);
        } else if (first_ship.empty()) {
            first_ship = box;
        }
    }
    return body.empty() ? first_ship : body;
}

} // namespace tessera
