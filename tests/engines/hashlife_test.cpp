#include "automaton/soup.hpp"
#include "catch.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "engines/cpu/instruction_sets.hpp"
#include "engines/hashlife/hashlife_engine.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "sketch.hpp"
#include "solid_square.hpp"

using namespace tessera;

namespace {

Cells stepped_densely(const Pattern& start, Generation count) {
    const auto engine = cpu::make_cpu_engine();
    engine->load(start);
    engine->step(count);
    return engine->read(everywhere);
}

const Pattern young_soup{soup_cells({0.4, 7}, Rect::centred(300, 300))};

} // namespace

TEST_CASE("HashLife agrees with the reference on every instruction set") {
    Random random{41};
    for (const cpu::InstructionSet set : cpu::instruction_sets()) {
        CAPTURE(set);
        cpu::instruction_set_in_use() = set;
        Lockstep engines{hashlife::make_hashlife_engine()};
        for (const Rule& rule :
             {parse_rule("B03/S23").rule, Rule{}, parse_rule("B36/S23").rule,
              parse_rule("LifeSuper").rule, arbitrary_rule(RuleFamily::map, random),
              arbitrary_rule(RuleFamily::range, random, 1),
              arbitrary_rule(RuleFamily::generations, random)}) {
            engines.load(
                {arbitrary_cells(rule, {-40, -3, 70, 40}, random), rule, {}, random.between(0, 1)});
            engines.step(random.between(17, 35));
        }
    }
}

TEST_CASE("steps of any length share what HashLife knows, and stay exact", "[threads]") {
    Random random{42};
    for (const char* name : {"B3/S23", "B36/S23", "B03/S23", "B0123478/S01234678", "345/2/4"}) {
        CAPTURE(name);
        const Rule rule = parse_rule(name).rule;
        const Pattern start{arbitrary_cells(rule, Rect::centred(40, 40), random), rule};
        const auto engine = hashlife::make_hashlife_engine();
        engine->load(start);
        for (int round = 0; round < 8; ++round) {
            engine->step(random.pick(std::array{1, 2, 15, 16, 17, 64, 100, 129}));
        }
        CHECK(engine->read(everywhere) == stepped_densely(start, engine->generation()));
    }
}

TEST_CASE("the R-pentomino has 116 cells after 10^15 generations") {
    const auto engine = hashlife::make_hashlife_engine();
    engine->load({sketch(".oo/oo./.o.")});
    engine->step(1'000'000'000'000'000);
    CHECK(engine->statistics().population == 116);
    // Its six gliders have gone a quarter of that far, and those on opposite sides twice that
    // apart.
    CHECK(engine->statistics().bounds.width / 1'000 == 499'999'999'999);
}

TEST_CASE("under a tight memory limit HashLife forgets, and gives the same cells", "[threads]") {
    const auto engine = hashlife::make_hashlife_engine({.limit = std::size_t{2} << 20U});
    engine->load(young_soup);
    engine->step(2500);
    CHECK(engine->read(everywhere) == stepped_densely(young_soup, 2500));

    // Other rules have smaller squares.
    for (const char* name : {"B3/S2-i34q", "LifeHistory"}) {
        const Pattern start{young_soup.cells, parse_rule(name).rule};
        engine->load(start);
        engine->step(300);
        CHECK(engine->read(everywhere) == stepped_densely(start, 300));
    }
}

TEST_CASE("a pattern that outgrows the memory limit stays at its last exact generation") {
    const Pattern start{soup_cells({0.4, 7}, Rect::centred(100, 100)), parse_rule("B2/S").rule};
    const auto engine = hashlife::make_hashlife_engine({.limit = std::size_t{1} << 20U});
    engine->load(start);
    CHECK_THROWS_WITH(engine->step(100'000), mentions("limit of 1 MiB; raise it with --memory"));
    CHECK(engine->generation() > 0);
    CHECK(engine->read(everywhere) == stepped_densely(start, engine->generation()));

    const Cells before = engine->read(everywhere);
    CHECK_THROWS_WITH(engine->write(soup_cells({}, Rect::centred(3000, 3000))),
                      mentions("--memory"));
    CHECK(engine->read(everywhere) == before);
}

TEST_CASE("a step that is interrupted at any moment goes on to the same cells", "[threads]") {
    Random random{43};
    const auto engine = hashlife::make_hashlife_engine({.limit = std::size_t{4} << 20U});
    engine->load(young_soup);
    int interruptions = 0;
    for (; engine->generation() < 2000; ++interruptions) {
        engine->step(2000 - engine->generation(),
                     [&] { return random.one_in(20 + interruptions); });
    }
    CHECK(interruptions > 3);
    CHECK(engine->read(everywhere) == stepped_densely(young_soup, 2000));
}

TEST_CASE("a glider stops at the coordinate limit, and nothing passes the last generation") {
    const Point start{max_coordinate - 100, 0};
    for (const EngineChoice choice : {EngineChoice::hashlife, EngineChoice::automatic,
                                      EngineChoice::cpu, EngineChoice::reference}) {
        CAPTURE(name_of(choice));
        const auto engine = make_engine({choice}, {});
        engine->load({sketch(glider_sketch, start)});
        CHECK_THROWS_WITH(engine->step(1000), mentions("coordinate limit"));
        CHECK(engine->generation() > 380);
        CHECK(engine->read(everywhere) ==
              stepped_densely({sketch(glider_sketch)}, engine->generation()).translated(start));

        engine->load({.cells = sketch("ooo"), .generation = max_generation - 2});
        CHECK_THROWS_WITH(engine->step(3), mentions("2^62"));
        engine->step(2);
        CHECK(engine->generation() == max_generation);
    }
}

TEST_CASE("HashLife counts, draws and clears a world of more than 2^64 cells") {
    const auto engine = hashlife::make_hashlife_engine();
    engine->load({field_of_blocks(40)});
    engine->step(max_generation);
    CHECK(engine->statistics().population == Population{1} << 78U);
    engine->clear({0, 0, max_coordinate, max_coordinate});
    CHECK(engine->statistics().population == Population{3} << 76U);
    CHECK(engine->overview(Viewport::covering(engine->statistics().bounds, 39)) ==
          std::vector<std::uint8_t>{64, 64, 64, 0});
    CHECK(engine->overview({{-4, -3, 3, 1}}) == std::vector<std::uint8_t>{1, 1, 0});
    CHECK(engine->snapshot_bytes() >= engine->read(everywhere).bytes());
    CHECK(engine->snapshot_bytes() < 1'000'000);
}
