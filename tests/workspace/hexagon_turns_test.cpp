#include "analysis/identify.hpp"
#include "automaton/soup.hpp"
#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "sketch.hpp"
#include "workspace/desk.hpp"

using namespace tessera;

namespace {

Cells under_hexagonal_rule(const Cells& cells, Generation generations) {
    const auto engine = world_of(cells, "B2/S34H");
    engine->step(generations);
    return engine->read(everywhere);
}

} // namespace

TEST_CASE("Turned hexagons have the same future, turned") {
    const Turn turn = turn_on(hexagonal_lattice, GENERATE(Turn::clockwise, Turn::anticlockwise,
                                                          Turn::left_right, Turn::up_down));
    const Rect box{-7, 3, 12, 9};
    const Clipping start{soup_cells({0.5, 4}, box), box};
    const Clipping later{under_hexagonal_rule(start.cells, 5), box.expanded(5)};
    REQUIRE_FALSE(later.cells.empty());
    CHECK(start.turned(turn).cells != start.cells);
    CHECK(under_hexagonal_rule(start.turned(turn).cells, 5) == later.turned(turn).cells);

    Clipping turned = start;
    for (int sixth = 0; sixth < 6; ++sixth) {
        turned = turned.turned(turn);
        CHECK(turned.box.contains(turned.cells.bounds()));
    }
    CHECK(turned.cells == start.cells);
}

TEST_CASE("Hexagons turn and flip the way that they are seen") {
    // The middle cell, and its neighbour down to the right.
    const Clipping start{sketch(".../.2./..o"), {0, 0, 3, 3}};
    CHECK(start.turned(Turn::hexagonal_clockwise).cells == sketch(".../.2./.o."));
    CHECK(start.turned(Turn::hexagonal_anticlockwise).cells == sketch(".../.2o/..."));
    CHECK(start.turned(Turn::hexagonal_left_right).cells == sketch(".../.2./.o."));
    CHECK(start.turned(Turn::hexagonal_up_down).cells == sketch(".o./.2./..."));
}

TEST_CASE("A hexagonal oscillator that is turned is the same oscillator, and stays so when saved") {
    const Pattern start =
        read_pattern("x = 3, y = 5, rule = B2/S34H\nobo$2o$2o2$2bo!", "spinner").pattern;
    const auto code_of = [](const Cells& cells) {
        return identify(*world_of(cells, "B2/S34H"), 100)->cycle.value_or(Cycle{}).apgcode;
    };
    REQUIRE(code_of(start.cells));
    const TemporaryFolder folder;
    Cells turned;
    {
        Desk desk{folder.path(), action::Start{start}};
        desk.world();
        desk->editor().select(start.cells.bounds());
        for (const Turn turn :
             {Turn::clockwise, Turn::left_right, Turn::anticlockwise, Turn::up_down}) {
            desk->editor().turn(turn);
            CHECK(code_of(desk.world().cells) == code_of(start.cells));
        }
        desk->editor().turn(Turn::clockwise);
        turned = desk.world().cells;
        desk->save_all();
    }
    Desk desk{folder.path()};
    desk.world();
    desk->undo();
    CHECK(desk.world().cells == start.cells);
    desk->redo();
    CHECK(desk.world().cells == turned);
}
