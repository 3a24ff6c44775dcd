#include "catch.hpp"
#include "engines/cpu/sparse/sparse_engine.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "rules/rule_text.hpp"

using namespace tessera;

TEST_CASE("the sparse engine agrees with the reference through steps and edits") {
    Random random{51};
    Lockstep engines{cpu::make_sparse_engine()};
    for (const char* name : {"B3/S23", "B36/S23", "B03/S23", "B2-a/S12", "B2/S34H", "LifeHistory",
                             "LifeSuper", "WireWorld", "Langtons-Loops"}) {
        const Rule rule = parse_rule(name).rule;
        const auto patch = [&] {
            return arbitrary_cells(rule, {random.between(-40, 10), -20, 35, 34}, random);
        };
        engines.load({patch(), rule, {}, random.between(0, 1)});
        for (int round = 0; round < 4; ++round) {
            engines.step(random.between(1, 9));
            const Cells cells = patch();
            engines.on_all([&](Engine& engine) {
                round % 2 == 0 ? engine.write(cells) : engine.erase(cells);
            });
        }
        engines.on_fast([&](Engine& engine) {
            const Viewport viewport{{-5, -5, 10, 10}, 2};
            CHECK(engine.overview(viewport) == engines.reference().overview(viewport));
        });
    }
}

TEST_CASE("the sparse engine refuses what it cannot run, and keeps its world") {
    const auto engine = cpu::make_sparse_engine();
    Pattern start;
    start.cells.set({3, 4}, 1);
    engine->load(start);
    CHECK_THROWS(engine->load({.grid = Grid::torus(8, 8)}));
    CHECK_THROWS(engine->set_rule(parse_rule("R2,C2,S5-9,B7-8").rule));
    CHECK_THROWS(engine->write(start.cells.translated({max_coordinate - 9, 0})));
    CHECK(snapshot(*engine) == start);
}
