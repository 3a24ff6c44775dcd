#include "analysis/main_body.hpp"

#include "analysis/identify.hpp"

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

/// Moves the cells that are within reach of `seed`, directly or through others, out of `rest`. It
/// stops once they are too many for a small spaceship.
std::vector<Run> take_object(Cells& rest, Point seed, Coordinate reach) {
    std::vector<Run> object{{seed, 1, rest.at(seed)}};
    rest.set(seed, 0);
    for (std::size_t next = 0; next < object.size() && object.size() <= most_cells_in_ship;
         ++next) {
        for_each_point(Rect{0, 0, 1, 1}.translated(object[next].start).expanded(reach),
                       [&](Point cell) {
                           if (const State state = rest.at(cell); state != 0) {
                               object.push_back({cell, 1, state});
                               rest.set(cell, 0);
                           }
                       });
    }
    return object;
}

/// Tells spaceships from other objects, trying each shape once.
class ShipTest {
public:
    ShipTest(const Engine& world, Engine& scratch) : world_{world}, scratch_{scratch} {}

    bool passes(const Cells& shape) {
        const auto known = std::ranges::find(tried_, shape, &std::pair<Cells, bool>::first);
        if (known != tried_.end() || tried_.size() == most_shapes_tried) {
            return known != tried_.end() && known->second;
        }
        scratch_.load({.cells = shape, .rule = world_.rule(), .generation = world_.generation()});
        const Identity identity = *identify(scratch_, longest_ship_period);
        return tried_.emplace_back(shape, identity.kind == PatternKind::spaceship).second;
    }

private:
    const Engine& world_;
    Engine& scratch_;
    std::vector<std::pair<Cells, bool>> tried_;
};

} // namespace

Rect main_body(Engine& engine, Engine& scratch) {
    const auto [population, bounds] = engine.statistics();
    if (engine.grid() != Grid{} || engine.rule().range() > 1 || population > most_cells_sorted ||
        std::max(bounds.width, bounds.height) <= largest_seen_whole) {
        return bounds;
    }
    const Cells all = engine.read(everywhere).expanded();
    Cells rest = all;
    ShipTest ship_test{engine, scratch};
    Rect body;
    Rect first_ship;
    all.for_each_cell([&](Point seed, State) {
        if (body.contains(seed) || rest.at(seed) == 0) {
            return;
        }
        const std::vector<Run> object = take_object(rest, seed, 2);
        Cells shape;
        for (const Run& cell : object) {
            shape.set(cell.start - seed, cell.state);
        }
        const Rect box = shape.bounds().translated(seed);
        if (object.size() > most_cells_in_ship || !ship_test.passes(shape)) {
            body = body.united(box);
        } else if (first_ship.empty()) {
            first_ship = box;
        }
    });
    return body.empty() ? first_ship : body;
}

} // namespace tessera
