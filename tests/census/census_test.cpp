#include "analysis/census/census.hpp"

#include "analysis/census/object_names.hpp"
#include "analysis/identify.hpp"
#include "automaton/soup.hpp"
#include "catch.hpp"
#include "census/specimens.hpp"
#include "engines/cpu/cpu_engine.hpp"

using namespace tessera;

namespace {

using ObjectCounts = std::map<std::string, std::size_t>;

ObjectCounts counts_in(const Census& census) {
    ObjectCounts counts;
    for (const auto& [apgcode, objects] : census.entries) {
        counts[apgcode] = objects.size();
    }
    return counts;
}

ObjectCounts counts_of(const Pattern& pattern) {
    const Census census = take_census(pattern, default_census_generations);
    REQUIRE(census.ending == SettleResult::settled);
    CHECK(census.unknown_cells == 0);
    return counts_in(census);
}

std::unique_ptr<Engine> engine_with(const Pattern& pattern) {
    std::unique_ptr<Engine> engine = cpu::make_cpu_engine();
    engine->load(pattern);
    return engine;
}

} // namespace

TEST_CASE("the R-pentomino leaves 25 objects, its six gliders among them") {
    CHECK(counts_of(from_library("R-pentomino")) == ObjectCounts{{"xs4_33", 8},
                                                                 {"xq4_153", 6},
                                                                 {"xs6_696", 4},
                                                                 {"xp2_7", 4},
                                                                 {"xs5_253", 1},
                                                                 {"xs7_2596", 1},
                                                                 {"xs6_356", 1}});
}

TEST_CASE("neighbours that do not need each other are counted apart") {
    CHECK(counts_of(specimen("2ob2o$2ob2o!")) == ObjectCounts{{"xs4_33", 2}});
    CHECK(counts_of(specimen("2b3o2$o5bo$o5bo$o5bo2$2b3o!")) == ObjectCounts{{"xp2_7", 4}});
    CHECK(counts_of(specimen("bo4bo$2bo4bo$3o2b3o!")) == ObjectCounts{{"xq4_153", 2}});
    CHECK(counts_of(specimen("o2bo$4bo$o3bo$b4o3$o2bo$4bo$o3bo$b4o!")) ==
          ObjectCounts{{"xq4_6frc", 2}});
    // A pseudo still life that falls into three parts, but not into two.
    CHECK(counts_of(
              specimen("6b2o$2bobo2bo$bob2obo$bo4b2o$2ob2o$3b2ob2o$2o4bo$bob2obo$o2bobo$2o!")) ==
          ObjectCounts{{"xs6_bd", 2}, {"xs8_32qk", 2}, {"xs4_33", 1}});
}

TEST_CASE("parts that need each other are one object") {
    const std::string apgcode = GENERATE(
        "xs12_raar", "xs6_39c", "xp2_318c", "xp15_4r4z4r4", "xp30_w33z8kqrqk8zzzw33",
        "xp46_033y133zzzckgsxsgkczz0ccy1cc", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
        "xq12_fh1i0i1hfzw8sms8zxfjf", "xq7_3nw17862z6952");
    const std::unique_ptr<Engine> engine = engine_with(specimen(apgcode));
    for (int phase = 0; phase < 5; ++phase, engine->step(7)) {
        CHECK(counts_of(snapshot(*engine)) == ObjectCounts{{apgcode, 1}});
    }
}

TEST_CASE("a pattern has not settled while a ship is on its way to something") {
    const auto glider_and_block = [](Point block) {
        Pattern pattern = specimen("xs4_33");
        pattern.cells = pattern.cells.translated(block - pattern.cells.bounds().origin());
        pattern.cells.overlay(specimen("bo$2bo$3o!").cells);
        return pattern;
    };
    for (Coordinate lane = -9; lane <= 9; ++lane) {
        CAPTURE(lane);
        CHECK(counts_of(glider_and_block({3000 + lane, 3000})) ==
              counts_of(glider_and_block({12 + lane, 12})));
    }
    CHECK_FALSE(counts_of(glider_and_block({3000, 3000})).contains("xq4_153"));
}

TEST_CASE("the objects of a census are the pattern's cells, and each is what its apgcode says") {
    const std::string rule =
        GENERATE("B3/S23", "B36/S125", "B3678/S34678", "B2-a/S12", "B2/S34H", "B013/S0123",
                 "B2/S013V", "12/34/3", "23/36/7", "Bosco", "R2,C4,S3-6,B7-8,NM");
    std::int64_t objects_seen = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        CAPTURE(rule, seed);
        // Odd generations are stored differently under some B0 rules.
        const Pattern soup{soup_cells({0.5, seed}, {0, 0, 14, 14}),
                           parse_rule(rule).rule,
                           {},
                           static_cast<Generation>(seed)};
        const Census census = take_census(soup, default_census_generations);
        REQUIRE(census.ending == SettleResult::settled);
        Cells all;
        std::int64_t population = 0;
        for (const auto& [apgcode, objects] : census.entries) {
            for (const PlacedForm& object : objects) {
                all.overlay(cells_of(object.cells()));
                population += std::ssize(object.form->cells);
                ++objects_seen;
            }
            const Identity alone =
                *identify(*engine_with({cells_of(objects.front().cells()), soup.rule}), 1000);
            CHECK(alone.generations == 0);
            CHECK(alone.cycle.value_or(Cycle{}).apgcode == apgcode);
        }
        const std::unique_ptr<Engine> engine = engine_with(soup);
        engine->step(census.generation - soup.generation);
        CHECK(all == engine->read(everywhere));
        CHECK(population == all.population());
    }
    CHECK(objects_seen > 0);
}

TEST_CASE("an object across the edge of a torus is counted once") {
    Pattern pattern = specimen("o!", "B3/S23:T20,20");
    pattern.cells = specimen("o18bo10$9b3o9$o18bo!").cells.translated({-10, -10});
    CHECK(counts_of(pattern) == ObjectCounts{{"xs4_33", 1}, {"xp2_7", 1}});
}

TEST_CASE("what never settles is cut off, and says why") {
    const Census acorn = take_census(from_library("Acorn"), 2400);
    CHECK(acorn.ending == SettleResult::too_long);
    CHECK(why_unsettled(acorn) == "it was still changing after 2,400 generations");

    Settler settler{parse_rule("B2/S").rule};
    const CellList seeds = list_of(soup_cells({}, {0, 0, 16, 16}));
    CHECK(settler.settle(seeds, {100'000, 1000, 100'000, 1'000'000}).ending ==
          SettleResult::too_large);
    CHECK(settler.settle(seeds, {100'000, 100'000, 50, 1'000'000}).ending ==
          SettleResult::too_large);
    CHECK(settler.settle(seeds, {100'000, 100'000, 100'000, 500}).ending == SettleResult::too_long);
    CHECK(take_census(from_library("Acorn"), 10'000, [](double) { return false; }).ending ==
          SettleResult::cancelled);
}

TEST_CASE("a census names the reason why a rule is beyond it") {
    const auto [rule, reason] = GENERATE(table<std::string, std::string>({
        {"WireWorld", "born and survive"},
        {"R25,C2,S5-9,B7-8,NM", "within a range of 24"},
        {"B45/S34L", "blocks or triangles"},
        {"M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "blocks or triangles"},
    }));
    CHECK_THROWS_WITH(take_census(specimen("3o!", rule), 100), mentions(reason));
}

TEST_CASE("under a range rule, neighbours are one object only if they need each other") {
    Pattern pattern = specimen("xs36_vvvvvvz111111", "Bosco");
    pattern.cells.overlay(pattern.cells.translated({12, 3}));
    CHECK(counts_of(pattern) == ObjectCounts{{"xs36_vvvvvvz111111", 2}});
    // Each of these cells has only the other to live on.
    CHECK(counts_of(specimen("obo!", "R2,C2,S1,B9,NM")) == ObjectCounts{{"xs2_5", 1}});
}

TEST_CASE("with dying states, neighbours within reach are one object, as on Catagolue") {
    CHECK(counts_of(specimen("2ob2o!", "12/34/3")) == ObjectCounts{{"xs4_r", 1}});
    CHECK(counts_of(specimen("2o2$3b2o!", "12/34/3")) == ObjectCounts{{"xs2_3", 2}});
}

TEST_CASE("a gun is one object with its stream, unless that is on its way to something") {
    Pattern gun = from_library("Gosper glider gun");
    const ObjectCounts alone = counts_of(gun);
    REQUIRE(alone.size() == 1);
    CHECK(alone.begin()->first.starts_with("yl30_1_5_"));

    const Point muzzle = gun.cells.bounds().origin() + Point{23, 9};
    Pattern beside = gun;
    beside.cells.overlay(specimen("2o$2o!").cells.translated(muzzle + Point{3000, 2900}));
    CHECK(counts_of(beside) == ObjectCounts{{alone.begin()->first, 1}, {"xs4_33", 1}});
    gun.cells.overlay(specimen("2o$2o!").cells.translated(muzzle + Point{3000, 3000}));
    CHECK(take_census(gun, 4000).ending == SettleResult::too_long);
}

TEST_CASE("a puffer is not counted while it heads for something") {
    Pattern puffer = from_library("Blinker puffer");
    const Census alone = take_census(puffer, 4000);
    REQUIRE(alone.ending == SettleResult::settled);
    const PlacedForm& engine = alone.entries.back().objects.front();
    REQUIRE(engine.form->growth == Growth::puffer);
    puffer.cells.overlay(specimen("2o$2o!").cells.translated(engine.reach(2000).origin()));
    CHECK(take_census(puffer, 4000).ending == SettleResult::too_long);
}

TEST_CASE("each named object has the apgcode that it is listed under") {
    for (const auto& [apgcode, name] : named_objects()) {
        CAPTURE(name);
        if (apgcode.starts_with("yl")) {
            continue; // These hold no cells. Soups that make them are searched elsewhere.
        }
        const Identity identity = *identify(*engine_with(specimen(std::string{apgcode})), 100);
        CHECK(identity.cycle.value_or(Cycle{}).apgcode == std::string{apgcode});
    }
    CHECK(name_or_kind("xq4_153", Rule{}) == "glider");
    CHECK(name_or_kind("xs13_2560uh3", Rule{}) == "13-cell still life");
    CHECK(name_or_kind("ov_p30", Rule{}) == "period 30 oscillator");
    CHECK(name_or_kind("xp2_7", parse_rule("B2/S34H").rule) == "period 2 oscillator");
}
