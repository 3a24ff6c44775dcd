#include "automaton/soup.hpp"
#include "catch.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "engines/cpu/instruction_sets.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "platform/processors.hpp"
#include "rules/rule_text.hpp"

using namespace tessera;

TEST_CASE("many random rules agree with the reference on every instruction set") {
    Random random{31};
    for (const cpu::InstructionSet set : cpu::instruction_sets()) {
        CAPTURE(set);
        cpu::instruction_set_in_use() = set;
        Lockstep engines{cpu::make_cpu_engine()};
        for (int round = 0; round < 40; ++round) {
            const Rule rule =
                arbitrary_rule(random.pick(rule_families), random, random.between(1, 5));
            const Rect region = Rect::centred(random.between(1, 40), random.between(1, 20));
            const Grid grid = random.pick(grids_of_size(region.width, region.height, random));
            engines.load(
                {arbitrary_cells(rule, region.intersected(grid.area()), random), rule, grid});
            engines.step(random.between(1, 18 / rule.range()));
        }
    }
}

TEST_CASE("wide rules agree with the reference", "[threads]") {
    Lockstep engines{cpu::make_cpu_engine()};
    Random random{32};
    for (const Grid& grid : grids_of_size(26, 19, random)) {
        const Rule rule = arbitrary_rule(RuleFamily::range, random, random.between(11, 18));
        const Rect region = Rect::centred(26, 19).intersected(grid.area());
        engines.load({arbitrary_cells(rule, region, random), rule, grid});
        engines.step(2);
    }
}

TEST_CASE("threads share a large soup without changing the result", "[threads]") {
    Lockstep engines{cpu::make_cpu_engine()};
    Random random{33};
    const Grid grid = Grid::torus(1000, 400);
    engines.load({arbitrary_cells({}, grid.area(), random), {}, grid});
    engines.step(17);
}

TEST_CASE("every kernel agrees with the reference on every instruction set") {
    Random random{34};
    for (const cpu::InstructionSet set : cpu::instruction_sets()) {
        CAPTURE(set);
        cpu::instruction_set_in_use() = set;
        Lockstep engines{cpu::make_cpu_engine()};
        for (const char* name : {"B3/S23", "B38/S018", "B2-a/S12", "B2/S34H", "B2/S345/C200",
                                 "B2-a/S1e/C5", "LifeHistory", "Langtons-Loops", "R1,C3,S2-3,B3",
                                 "R4,C4,S9-20,B11-17,NN", "R5,C2,S20-40,B25-33,NC",
                                 "R3,C2,S3-6,B4-5,NX", "R16,C2,S20000-40000,B9000-30000,NG"}) {
            const Rule rule = parse_rule(name).rule;
            engines.load({arbitrary_cells(rule, {-3, -9, 40, 14}, random), rule});
            engines.step(rule.range() > 5 ? 1 : 3);
        }
    }
}

TEST_CASE("long passes cross the corners of every grid") {
    Random random{35};
    Lockstep engines{cpu::make_cpu_engine()};
    for (const Coordinate side : {1, 2, 5, 16, 37}) {
        for (const Grid& grid : grids_of_size(side, side, random)) {
            const Rule rule = parse_rule(random.one_in(2) ? "B34/S34" : "B2-a4e/S12k").rule;
            engines.load(
                {arbitrary_cells(rule, Rect::centred(side, side).intersected(grid.area()), random),
                 rule, grid});
            for (const Generation count : {1, 16, 3, 17}) {
                engines.step(count);
            }
        }
    }
}

TEST_CASE("under a range rule, what has gone quiet wakes for an edit or another rule") {
    Lockstep engines{cpu::make_cpu_engine()};
    const Rule majority = parse_rule("R2,C2,S12-24,B13-24").rule;
    for (const Grid& grid : {Grid{}, Grid::torus(150, 40)}) {
        engines.load({soup_cells({0.55, 3}, Rect::centred(150, 40)), majority, grid});
        engines.step(30);
        engines.on_all([](Engine& engine) { engine.clear({60, -20, 15, 9}); });
        engines.step(3);
        for (const char* name : {"R3,C2,S10-20,B14-16", "B3/S23", "R2,C3,S5-9,B7-8"}) {
            engines.on_all([&](Engine& engine) { engine.set_rule(parse_rule(name).rule); });
            engines.step(3);
        }
    }
}

TEST_CASE("a long pass can be interrupted, and goes on to the same cells", "[threads]") {
    const auto [name, side, count] = GENERATE(table<std::string, Coordinate, Generation>(
        {{"R20,C2,S60000-110000,B80000-100000,NG", 700, 1}, {"Langtons-Loops", 4800, 16}}));
    CAPTURE(name);
    const Rule rule = parse_rule(name).rule;
    Pattern start{.rule = rule, .grid = Grid::torus(side, side)};
    // A cell in every tile makes it all due, and is soon stepped.
    for_each_point(Rect::centred(side / 48, side / 48),
                   [&](Point at) { start.cells.set(at * 47, 2 % rule.states); });
    start.cells.overlay(soup_cells({}, Rect::centred(700, rule.range() > 1 ? 700 : 20)));
    const Cells edit = soup_cells({}, {300, 300, 30, 30});
    const auto whole = cpu::make_cpu_engine();
    whole->load(start);
    whole->write(edit);
    whole->step(count);

    const auto engine = cpu::make_cpu_engine();
    engine->load(start);
    engine->step(count, [] { return true; });
    // With many cores, a part may be all of it.
    if (engine->generation() > 0) {
        REQUIRE(platform::usable_cores() > 2);
        return;
    }
    CHECK(engine->read(everywhere) == start.cells);
    engine->write(edit);
    while (engine->generation() < count) {
        engine->step(count, [] { return true; });
    }
    CHECK(engine->read(everywhere) == whole->read(everywhere));
}
