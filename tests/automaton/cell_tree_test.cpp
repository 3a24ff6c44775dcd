#include "automaton/tree/cell_tree.hpp"

#include "arbitrary.hpp"
#include "automaton/engine.hpp"
#include "catch.hpp"
#include "solid_square.hpp"

using namespace tessera;

namespace {

Cells as_tree(const Cells& cells) {
    tree::NodeStore store{tree::planes_of(cells)};
    const tree::Tree root = tree::tree_of(cells, store);
    return Cells{std::make_shared<const CellTree>(store, root)};
}

/// Cell by cell, so that no tree takes part.
template <class Change>
Cells mapped(const Cells& cells, Change change) {
    Cells result;
    cells.for_each_cell([&](Point cell, State state) { change(result, cell, state); });
    return result;
}

} // namespace

TEST_CASE("cells held as a tree answer as the same cells held as chunks") {
    Random random{GENERATE(range<std::uint64_t>(0, 25))};
    const Point far = Point{random.between(-3, 3), random.between(-3, 3)} *
                      (Coordinate{1} << random.between(0, 57));
    const auto some_region = [&] {
        return Rect{random.between(-150, 0), random.between(-150, 0), random.between(1, 300),
                    random.between(1, 300)}
            .translated(far);
    };
    const Cells plain = any_runs(random, some_region(), random.pick(std::array{2, 3, 256}), 200);
    const Cells other = any_runs(random, some_region(), random.pick(std::array{2, 7}), 200);
    const Cells held = as_tree(plain);

    CHECK(held.chunks() == plain.chunks());
    CHECK(held == plain);
    CHECK(held != other);
    CHECK(held.population() == plain.population());
    CHECK(held.bounds() == plain.bounds());
    CHECK(held.highest_state() == plain.highest_state());
    CHECK(held.chunk_count() == plain.chunk_count());
    CHECK(mapped(plain, [&](Cells& to, Point cell, State) { to.set(cell, held.at(cell)); }) ==
          plain);

    const Point offset =
        Point{random.between(-99, 99), random.between(-99, 99)} - far * random.between(0, 2);
    CHECK(held.translated(offset).chunks() == plain.translated(offset).chunks());
    const Rect region = some_region();
    CHECK(held.cropped(region).chunks() == plain.cropped(region).chunks());
    for (const auto merge : {&Cells::overlay, &Cells::erase}) {
        Cells expected = plain;
        Cells found = held;
        (expected.*merge)(other);
        (found.*merge)(as_tree(other));
        CHECK(found.chunks() == expected.chunks());
    }
    for (const Mirror mirror : {Mirror::left_right, Mirror::up_down, Mirror::diagonal}) {
        CHECK(held.mirrored(mirror) == mapped(plain, [&](Cells& to, Point cell, State state) {
                  to.set(mirror_image(cell, mirror), state);
              }));
    }
    CHECK(held.below_state(2) == mapped(plain, [](Cells& to, Point cell, State state) {
              to.set(cell, state == 1 ? 1 : 0);
          }));
}

TEST_CASE("a huge, regular tree is edited and counted without being expanded") {
    constexpr Coordinate side = Coordinate{1} << 50U;
    const Cells solid = solid_square(50);
    CHECK(statistics_of(solid).population == Population{side} * side);
    CHECK(solid.population() == std::numeric_limits<std::int64_t>::max());

    const Rect part{-12345, -side / 3, side / 2, side / 7};
    Cells holed = solid;
    holed.erase(solid.cropped(part));
    holed = holed.translated({7, side + 1}).mirrored(Mirror::diagonal);
    CHECK(statistics_of(holed).population ==
          Population{side} * side - Population{side / 2} * (side / 7));
    CHECK(holed.bounds() == Rect{side / 2 + 1, 7 - side / 2, side, side});
    CHECK(holed.bytes() < 200'000);
    CHECK_THROWS_WITH(holed.chunks(), mentions("size limit of 768 MiB"));
    CHECK_THROWS_WITH(holed.translated({max_coordinate, 0}), mentions("coordinate limit"));
}
