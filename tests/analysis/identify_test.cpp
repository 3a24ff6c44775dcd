#include "analysis/identify.hpp"

#include "analysis/apgcode.hpp"
#include "catch.hpp"
#include "sketch.hpp"
#include "support/random.hpp"

#include <set>

using namespace tessera;

namespace {

Identity identity_of(const Cells& cells, std::string_view rule = "B3/S23", Generation limit = 300) {
    return identify(*world_of(cells, rule), limit).value();
}

std::string finding_called(const Identity& identity, std::string_view label) {
    const std::vector<Finding> all = findings(identity);
    const auto found = std::ranges::find(all, label, &Finding::label);
    return found != all.end() ? found->value : "absent";
}

} // namespace

TEST_CASE("well-known objects get their kind, period and apgcode") {
    struct Known {
        std::string_view drawing;
        PatternKind kind;
        Generation period;
        std::string apgcode;
    };
    const Known known = GENERATE(
        Known{"oo/oo", PatternKind::still_life, 1, "xs4_33"},
        Known{".oo./o..o/.oo.", PatternKind::still_life, 1, "xs6_696"},
        Known{"oo../o.o./..o./..oo", PatternKind::still_life, 1, "xs7_178c"},
        Known{"ooo", PatternKind::oscillator, 2, "xp2_7"},
        Known{"oo../oo../..oo/..oo", PatternKind::oscillator, 2, "xp2_318c"},
        Known{"..o....o../oo.oooo.oo/..o....o..", PatternKind::oscillator, 15, "xp15_4r4z4r4"},
        Known{glider_sketch, PatternKind::spaceship, 4, "xq4_153"},
        Known{"o..o./....o/o...o/.oooo", PatternKind::spaceship, 4, "xq4_6frc"});
    const Identity identity = identity_of(sketch(known.drawing, {-70, 61}));
    CHECK(identity.kind == known.kind);
    CHECK(identity.generations == 0);
    REQUIRE(identity.cycle);
    CHECK(identity.cycle->period == known.period);
    CHECK(identity.cycle->apgcode == known.apgcode);
}

TEST_CASE("a glider's move, speed and heat") {
    const Identity glider = identity_of(sketch(glider_sketch));
    CHECK(glider.cycle->displacement == Point{1, 1});
    CHECK(glider.cycle->heat == 4);
    CHECK(finding_called(glider, "Speed") == "c/4 diagonal");
    CHECK(finding_called(glider, "Moves") == "1 right, 1 down");
}

TEST_CASE("speeds are written in lowest terms") {
    CHECK(Cycle{4, {-2, 0}}.speed() == "c/2 orthogonal");
    CHECK(Cycle{7, {0, 2}}.speed() == "2c/7 orthogonal");
    CHECK(Cycle{1, {0, -1}}.speed() == "c orthogonal");
    CHECK(Cycle{6, {-1, 2}}.speed() == "(2,1)c/6 oblique");
    CHECK(Cycle{2}.speed().empty());
}

TEST_CASE("a pattern is named for what it becomes, with the time that takes") {
    const Identity beehive = identity_of(sketch("oooo"));
    CHECK(beehive.kind == PatternKind::still_life);
    CHECK(beehive.generations == 2);

    const Identity diehard = identity_of(sketch("......o./oo....../.o...ooo"));
    CHECK(diehard.kind == PatternKind::dies);
    CHECK(diehard.generations == 130);
    CHECK(identity_of({}).kind == PatternKind::dies);
}

TEST_CASE("the limit is the last generation at which a repeat is found") {
    CHECK(identity_of(sketch(glider_sketch), "B3/S23", 3).kind == PatternKind::unknown);
    CHECK(identity_of(sketch(glider_sketch), "B3/S23", 4).kind == PatternKind::spaceship);
    CHECK(identity_of(sketch("oo/oo"), "B3/S23", 0).kind == PatternKind::unknown);
}

TEST_CASE("gliders that part are unknown, with a steady population") {
    Cells pair = sketch(glider_sketch);
    pair.overlay(sketch("ooo/o../.o.", {-6, -6}));
    const Identity identity = identity_of(pair, "B3/S23", 110);
    CHECK(identity.kind == PatternKind::unknown);
    CHECK(identity.trend == PopulationTrend{0, 1, 0});
}

TEST_CASE("a trend starts where the rhythm does") {
    std::vector<std::int64_t> populations{90, 3, 50};
    for (int generation = 0; generation < 200; ++generation) {
        populations.push_back(generation / 3 * 5 + generation % 3);
    }
    CHECK(find_trend(populations) == PopulationTrend{3, 3, 5});
    populations.back() += 1;
    CHECK_FALSE(find_trend(populations));
}

TEST_CASE("a glider on a torus is a spaceship, wherever it lies") {
    const auto torus = world_of(sketch(glider_sketch), "B3/S23:T9,7");
    for (int lead = 0; lead < 40; ++lead) {
        const auto copy = make_reference_engine();
        copy->load(snapshot(*torus));
        const Identity identity = identify(*copy, 4).value();
        REQUIRE(identity.kind == PatternKind::spaceship);
        CHECK(identity.cycle->displacement == Point{1, 1});
        CHECK(identity.cycle->apgcode == "xq4_153");
        torus->step(1);
    }
}

TEST_CASE("edges that matter are not ignored") {
    SECTION("a glider crashes into dead edges") {
        const Identity wreck = identity_of(sketch(glider_sketch), "B3/S23:P12,12");
        CHECK(wreck.kind == PatternKind::still_life);
        CHECK(wreck.generations > 0);
    }
    SECTION("a twist brings a glider home after two laps") {
        const Identity lapping = identity_of(sketch(glider_sketch), "B3/S23:K8*,8");
        CHECK(lapping.kind == PatternKind::oscillator);
        CHECK(lapping.cycle->period == 64);
    }
    SECTION("a band around a tube is no object of the plane") {
        const Identity band = identity_of(sketch("oooo", {-2, 0}), "B/S2:T4,0");
        CHECK(band.kind == PatternKind::still_life);
        CHECK_FALSE(band.cycle->apgcode);
    }
}

TEST_CASE("dying states are part of a pattern") {
    const Identity ship = identity_of(sketch("22/11"), "/2/3");
    CHECK(ship.kind == PatternKind::spaceship);
    CHECK(ship.cycle->displacement == Point{0, 1});
    CHECK(ship.cycle->heat == 6);
    CHECK(ship.cycle->apgcode == "xq1_03_3");
}

TEST_CASE("under B0 the background's phase is part of a pattern") {
    CHECK(identity_of(sketch(glider_sketch), "B0123478/S01234678").cycle->period == 4);
    // This cell is stored the same in every generation, but on odd ones it stands for a hole.
    const auto flashing = world_of(sketch("o"), "B012345678/S1");
    flashing->step(1);
    REQUIRE(flashing->read(everywhere) == sketch("o"));
    CHECK(identify(*flashing, 10)->cycle->period == 2);
}

TEST_CASE("an apgcode is the same in each orientation that the rule allows, and no other") {
    const auto code = [](std::string_view drawing, std::string_view rule) {
        ApgcodeSearch search{parse_rule(rule).rule};
        search.consider(sketch(drawing));
        return search.best().value();
    };
    CHECK(code("o./.o", "B3/S23") == code(".o/o.", "B3/S23"));
    CHECK(code("o./.o", "B2/S34H") == code("oo", "B2/S34H"));
    CHECK(code("o./.o", "B2/S34H") != code(".o/o.", "B2/S34H"));

    BlockRule lopsided;
    lopsided.lives[block_bit(1, 0) | block_bit(1, 1)] = true;
    ApgcodeSearch search{Rule{lopsided}};
    search.consider(sketch("o.o..o...o....o" + std::string(40, '.') + "o/////o"));
    CHECK(search.best() == "101w1x1y01yz01z1");
}

TEST_CASE("identifying stops as soon as it is cancelled") {
    const auto engine = world_of(sketch(".oo/oo./.o."));
    int calls = 0;
    CHECK_FALSE(identify(*engine, 1000, [&](double /*fraction*/) { return ++calls < 5; }));
    CHECK(engine->generation() == 5);
}

TEST_CASE("a pattern that flies apart is watched for just as long as was asked") {
    for (Generation limit = 40; limit < 45; ++limit) {
        const auto engine = world_of(sketch("ooo/o../.o./////.......o./........o/......ooo"));
        const Identity identity = identify(*engine, limit).value();
        CHECK(identity.kind == PatternKind::unknown);
        CHECK(identity.generations == limit);
        CHECK(engine->generation() == limit);
    }
}

TEST_CASE("among fixed marks, what is said of the live cells stays true for ever") {
    const auto [rule, mark] = GENERATE(table<std::string, State>(
        {{"LifeHistory", 6}, {"LifeInvestigator", 3}, {"LifeInvestigator", 6}}));
    const auto live = [](Engine& engine) {
        Cells cells;
        engine.read(everywhere).for_each_cell([&](Point cell, State state) {
            cells.set(cell, state == 1 ? 1 : 0);
        });
        return cells;
    };
    Random random{1};
    std::set<PatternKind> kinds;
    for (int round = 0; round < 40; ++round) {
        Cells cells = sketch(glider_sketch);
        for (int count = 0; count < 3; ++count) {
            cells.set({random.between(-4, 14), random.between(4, 14)}, mark);
        }
        const Identity identity = identity_of(cells, rule, 80);
        kinds.insert(identity.kind);
        const auto engine = world_of(cells, rule);
        engine->step(identity.generations);
        const Cells settled = live(*engine);
        if (identity.kind != PatternKind::unknown) {
            CHECK(settled.empty() == (identity.kind == PatternKind::dies));
            const Cycle cycle = identity.cycle.value_or(Cycle{});
            engine->step(20 * cycle.period);
            CHECK(live(*engine) == settled.translated(cycle.displacement * 20));
        }
    }
    CHECK(kinds.contains(PatternKind::dies));
}

TEST_CASE("an object is written out only within Catagolue's limits") {
    const auto blocks_apart = [](Point offset) {
        Cells cells = sketch("oo/oo");
        cells.overlay(sketch("oo/oo", offset));
        return identity_of(cells).cycle->apgcode.value();
    };
    // With a cell all around, the first takes 100 x 50 cells.
    CHECK(blocks_apart({96, 46}).starts_with("xs8_33"));
    CHECK(blocks_apart({97, 46}) == "ov_s8");

    const auto code_of_row = [](std::size_t length) {
        BlockRule lopsided;
        lopsided.lives[block_bit(1, 0) | block_bit(1, 1)] = true;
        ApgcodeSearch search{Rule{lopsided}};
        search.consider(sketch(std::string(length, 'o')));
        return search.apgcode(2, true, 0).value();
    };
    CHECK(code_of_row(1280) == "xq2_" + std::string(1280, '1'));
    CHECK(code_of_row(1281) == "ov_q2");
}

TEST_CASE("one phase within the limits is enough for a code") {
    Cells cells = sketch("oo/oo");
    cells.overlay(sketch("ooo", {96, 46}));
    cells.overlay(sketch("oo/oo", {0, 46}));
    CHECK(identity_of(cells).cycle->apgcode.value().starts_with("xp2_"));
}
