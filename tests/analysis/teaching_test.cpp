#include "analysis/cell_explanation.hpp"
#include "analysis/census/main_body.hpp"
#include "analysis/neighbour_counts.hpp"
#include "automaton/reference_engine.hpp"
#include "automaton/soup.hpp"
#include "catch.hpp"
#include "rules/rule_text.hpp"
#include "sketch.hpp"

namespace tessera {

TEST_CASE("the main body leaves out the spaceships that have escaped") {
    const auto engine = make_reference_engine();
    const auto body_of = [&](std::initializer_list<Cells> objects) {
        Pattern pattern;
        for (const Cells& object : objects) {
            pattern.cells.overlay(object);
        }
        engine->load(pattern);
        return main_body(*engine, *make_reference_engine());
    };
    const Cells block = sketch("oo/oo");
    const Cells blinker = sketch("ooo", {30, 20});
    const Cells far_glider = sketch(".o./..o/ooo", {300, 300});
    const Cells far_ship = sketch(".o..o/o..../o...o/oooo.", {-200, -5});
    CHECK(body_of({block, blinker, far_glider, far_ship}) == Rect{0, 0, 33, 21});
    CHECK(body_of({block, sketch("oo/oo", {400, 0}), far_glider}) == Rect{0, 0, 402, 2});
    CHECK(body_of({block, sketch(".o./..o/ooo", {20, 20})}) == Rect{0, 0, 23, 23});
    CHECK(body_of({far_glider, far_ship}) == far_ship.bounds());
    CHECK(body_of({}).empty());
}

TEST_CASE("neighbour counts are those that explain each cell, across edges too") {
    const RuleText text = parse_rule(
        GENERATE("B3/S23:T9,7", "B2/S34H:P9,7", "B1/S1V:K9*,7", "R2,C0,S5-9,B6-7,NN:T9,7"));
    const Rect area = text.grid->area();
    const auto engine = make_reference_engine();
    engine->load({soup_cells({0.2, 1}, area), text.rule, *text.grid});
    const std::vector<NeighbourCount> counts = neighbour_counts(*engine, area.expanded(3));
    for_each_point(area, [&](Point cell) {
        const CellExplanation expected = explain_cell(*engine, cell);
        const auto found = std::ranges::find(counts, cell, &NeighbourCount::cell);
        const NeighbourCount got = found != counts.end() ? *found : NeighbourCount{};
        REQUIRE(got.count == expected.live_neighbours);
        REQUIRE(got.alive == (expected.state == 1));
    });
}

} // namespace tessera
