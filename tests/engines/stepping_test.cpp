#include "automaton/soup.hpp"
#include "catch.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "sketch.hpp"

using namespace tessera;

TEST_CASE("a random rule of each family steps as the reference does, on every grid") {
    Lockstep engines;
    Random random{11};
    for (const RuleFamily family : rule_families) {
        const Rule rule = arbitrary_rule(family, random);
        for (const Grid& grid :
             grids_of_size(random.between(33, 70), random.between(5, 40), random)) {
            const Rect region = Rect::centred(70, 40).intersected(grid.area());
            engines.load({arbitrary_cells(rule, region, random), rule, grid});
            engines.step(random.between(1, 20));
        }
    }
}

TEST_CASE("the widest rule of the GPU engines steps as the reference does") {
    Lockstep engines;
    Random random{12};
    const Rule rule = parse_rule("R10,C0,M1,S123..212,B123..170,NM").rule;
    engines.load({arbitrary_cells(rule, Rect::centred(45, 37), random), rule, Grid::torus(45, 37)});
    engines.step(3);
    CHECK(engines.reference().statistics().population > 0);
}

TEST_CASE("long runs of Life end as they are known to") {
    Lockstep engines;

    // The R-pentomino settles, and its gliders make the storage grow on the way.
    engines.on_fast([](Engine& engine) {
        engine.load({sketch(".oo/oo./.o.")});
        engine.prepare(1103);
        engine.step(1103);
        CHECK(engine.statistics() == Statistics{116, {-240, -258, 501, 525}});
    });

    // A glider crosses the corner of each torus, with the longest sides there are.
    for (const Grid& grid : {Grid::torus(16384, 16384), Grid::torus(max_grid_side, 70),
                             Grid::torus(70, max_grid_side)}) {
        const Rect area = grid.area();
        engines.on_fast([&](Engine& engine) {
            engine.load({sketch(glider_sketch, {area.right() - 3, area.bottom() - 3}), {}, grid});
            engine.step(16);
            CHECK(engine.read(everywhere) == sketch(glider_sketch, area.origin() + Point{1, 1}));
        });
    }
}

TEST_CASE("sleeping tiles wake for gliders, edits and new rules") {
    Lockstep engines;
    Random random{13};
    const std::array rules{Rule{}, parse_rule("B36/S23").rule, parse_rule("B3/S23/C4").rule};
    for (const Grid& grid : {Grid::torus(530, 290), Grid::plane(530, 290), Grid{}}) {
        // Patches land on the borders of tiles and of the grid more often than by chance.
        const Rect area = Rect::centred(530, 290);
        const auto somewhere = [&] {
            const Point corner{random.pick(std::array{0, 240, 470, 520}) + random.between(-8, 8),
                               random.pick(std::array{0, 60, 245, 280}) + random.between(-8, 8)};
            return Rect{corner.x, corner.y, 14, 14}.translated(area.origin()).intersected(area);
        };
        engines.load({.grid = grid});
        engines.tune();
        for (int round = 0; round < 14; ++round) {
            const Cells patch = soup_cells({0.4, random.next()}, somewhere());
            const Cells hole = soup_cells({0.9, random.next()}, somewhere());
            engines.on_all([&](Engine& engine) {
                engine.write(patch);
                engine.erase(hole);
            });
            if (round % 5 == 4) {
                const Rule& rule = random.pick(rules);
                engines.on_all([&](Engine& engine) { engine.set_rule(rule); });
            }
            engines.step(random.pick(std::array{0, 1, 2, 3, 16, 19, 64}));
        }
    }
}
