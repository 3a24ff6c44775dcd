#include "catch.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "sketch.hpp"
#include "support/error.hpp"

using namespace tessera;

TEST_CASE("regions and overviews show real cells only, at every zoom") {
    Lockstep engines;
    Random random{21};
    const Rule rule = parse_rule("B2/S/C5").rule;
    const Grid grid = Grid::torus(301, 150);
    engines.load({arbitrary_cells(rule, grid.area(), random), rule, grid});
    engines.step(2);
    for (int level = 0; level <= 12; ++level) {
        const int block = 1 << level;
        const Rect region{random.between(-170, -140), random.between(-90, 0), 333, 120};
        const Viewport viewport{region.in_blocks(block, block).expanded(1), level};
        const Viewport far_away{{max_coordinate / block / 2, 0, 3, 2}, level};
        INFO("blocks of " << block);
        engines.on_fast([&](Engine& engine) {
            CHECK(engine.read(region) == engines.reference().read(region));
            CHECK((engine.overview(viewport) == engines.reference().overview(viewport)));
            CHECK(engine.overview(far_away) == std::vector<std::uint8_t>(6));
        });
    }

    // From further off, each quarter of the grid is a speck.
    for (const int level : {13, 30, Viewport::max_level}) {
        engines.on_all([&](Engine& engine) {
            CHECK(engine.overview(Viewport::covering(grid.area(), level)) ==
                  std::vector<std::uint8_t>(4, 1));
        });
    }
    // A rule with fewer states drops the cells in the others.
    engines.on_all([](Engine& engine) { engine.set_rule(parse_rule("B2/S/C3").rule); });
    engines.require_agreement();
}

TEST_CASE("from far away, a square has the lowest of its states") {
    Lockstep engines;
    Random random{22};
    const Grid grid = Grid::torus(301, 150);
    Cells cells;
    for (int count = 0; count < 900; ++count) {
        // Low states are rare, so that large squares differ too.
        cells.set({random.between(-150, 150), random.between(-75, 74)},
                  static_cast<State>(std::max(random.between(1, 20), random.between(1, 20))));
    }
    engines.load({cells, parse_rule("B2/S/C21").rule, grid});
    for (const int level : {0, 1, 2, 3, 5, 6, 7, 13}) {
        const Viewport viewport = Viewport::covering({-140, -70, 333, 120}, level).for_states();
        const std::vector<std::uint8_t> lowest = engines.reference().overview(viewport);
        INFO("level " << level);
        engines.on_fast([&](Engine& engine) {
            const std::vector<std::uint8_t> found = engine.overview(viewport);
            CHECK(std::ranges::equal(found, lowest, [&](int one, int least) {
                return one == least || (level > 6 && least > 0 && one > least && one <= 20);
            }));
        });
    }
    CHECK(world_of(sketch("53.4/.3.2"), "B2/S/C6")->overview({{0, 0, 3, 1}, 1, true}) ==
          std::vector<std::uint8_t>{3, 2, 0});
}

TEST_CASE("a refused call names its cause and changes nothing") {
    Lockstep engines;
    engines.load({sketch(glider_sketch), {}, Grid::plane(20, 20)});
    Cells far_apart = sketch("o");
    far_apart.set({max_grid_side, 0}, 1);
    engines.on_all([&](Engine& engine) {
        CHECK_THROWS_AS(engine.write(sketch("oo", {9, 0})), InputError);
        CHECK_THROWS_AS(engine.write(sketch("o2")), InputError);
        if (engine.name() != "hashlife") {
            CHECK_THROWS_WITH(engine.load({far_apart}), mentions("65537x1"));
        }
    });
    engines.on_fast([](Engine& engine) {
        if (const Rule wide{RangeRule{.range = 11}}; !engine.supports(wide)) {
            CHECK_THROWS_WITH(engine.set_rule(wide), mentions("choose the cpu engine"));
        }
    });
    engines.step(4);
}

TEST_CASE("a dense engine stops at its size limit, on the last exact generation") {
    Lockstep engines;
    Cells cells = sketch("oo/oo", {-max_grid_side + 40, 0});
    const Cells block = cells;
    cells.overlay(sketch(glider_sketch));
    engines.on_fast([&](Engine& engine) {
        if (engine.name() == "hashlife") {
            return;
        }
        engine.load({cells});
        CHECK_THROWS_WITH(engine.step(1000), mentions("size limit"));
        CHECK(engine.generation() > 100);

        const auto glider = world_of(sketch(glider_sketch));
        glider->step(engine.generation());
        engine.erase(block);
        CHECK(engine.read(everywhere) == glider->read(everywhere));
    });
}
