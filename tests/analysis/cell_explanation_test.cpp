#include "analysis/cell_explanation.hpp"

#include "automaton/soup.hpp"
#include "catch.hpp"
#include "sketch.hpp"

using namespace tessera;

TEST_CASE("a explanation says what happens to a cell and why") {
    const auto blinker = world_of(sketch("ooo"));
    const CellExplanation end = explain_cell(*blinker, {0, 0});
    CHECK(end.outcome == "Dies");
    CHECK(end.reason == "It has 1 live neighbour. Survival needs 2 or 3.");
    const CellExplanation above = explain_cell(*blinker, {1, -1});
    CHECK(above.outcome == "Is born");
    CHECK(above.reason == "It has 3 live neighbours. Birth needs 3.");
    CHECK(above.neighbours.back().length == 3);
    CHECK(explain_cell(*world_of(sketch("2"), "345/2/4"), {}).outcome == "Keeps dying");
}

TEST_CASE("verdicts and forecasts agree with the next generation") {
    const std::string rule =
        GENERATE("B3/S23:P9,7", "B2-a/S12:K9*,7", "B2/S34H:T9+2,7", "345/2/4:C9,7", "B03/S23:T9,7",
                 "B13/S012V:S8", "R2,C0,M1,S5..9,B6..8,NC:T9,7");
    CAPTURE(rule);
    const Rect area = parse_rule(rule).grid->area();
    const auto engine = world_of(soup_cells({0.4, 1}, area), rule);
    const auto scratch = make_reference_engine();
    for (int generation = 0; generation < 3; ++generation) {
        const Forecast changes = forecast(*engine, area.expanded(3), *scratch);
        std::map<Point, CellExplanation> verdicts;
        for_each_point(area, [&](Point cell) { verdicts[cell] = explain_cell(*engine, cell); });
        engine->step(1);
        const Cells next = engine->read(everywhere);
        for (const auto& [cell, explanation] : verdicts) {
            REQUIRE(explanation.next == next.at(cell));
            REQUIRE((changes.births.at(cell) == 1) ==
                    (explanation.state != 1 && explanation.next == 1));
            REQUIRE((changes.deaths.at(cell) == 1) ==
                    (explanation.state == 1 && explanation.next != 1));
        }
    }
}
