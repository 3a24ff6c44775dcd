#include "analysis/profile/profile.hpp"

#include "analysis/profile/object_facts.hpp"
#include "analysis/search/soup_series.hpp"
#include "automaton/reference_engine.hpp"
#include "catch.hpp"
#include "census/specimens.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "rules/isotropic.hpp"

using namespace tessera;

namespace {

Profile profile_after(const Pattern& pattern, Generation generations = 0) {
    const std::unique_ptr<Engine> engine = cpu::make_cpu_engine();
    engine->load(pattern);
    engine->step(generations);
    return profile_of(*engine, {.repeat = 300}).value();
}

std::vector<Cells> phases_of(const Cells& cells, const Rule& rule, Generation count) {
    const std::unique_ptr<Engine> engine = make_reference_engine();
    engine->load({cells, rule});
    std::vector<Cells> phases;
    while (std::ssize(phases) < count) {
        engine->step(1);
        phases.push_back(engine->read(everywhere));
    }
    return phases;
}

} // namespace

TEST_CASE("guns, puffers, rakes and methuselahs are told apart, with their periods and lifespans") {
    using enum Behaviour::Kind;
    const auto [name, behaviour] = GENERATE(table<std::string, Behaviour>({
        {"Gosper glider gun", {gun, 30}},
        {"Simkin glider gun", {gun, 120}},
        {"Blinker puffer", {puffer, 8}},
        {"Puffer train", {puffer, 140}},
        {"One-line growth", {puffer, 288}},
        {"Space rake", {rake, 20}},
        {"Noah's ark", {puffer, 1344}},
        {"R-pentomino", {methuselah, 1103}},
        {"Acorn", {methuselah, 5206}},
        {"Diehard", {methuselah, 130}},
    }));
    CAPTURE(name);
    const Behaviour found = profile_after(from_library(name)).behaviour.value();
    CHECK(found.kind == behaviour.kind);
    CHECK(found.generations == behaviour.generations);
}

TEST_CASE("a rake is found among the ash of its soup") {
    const SoupSeries series{parse_rule("B3-n4e/S23-a4iy").rule, "a"};
    CHECK(profile_after(series.pattern(24)).behaviour.value().kind == Behaviour::Kind::rake);
    // The code is apgluxe's.
    CHECK(profile_after(series.pattern(113)).behaviour ==
          Behaviour{Behaviour::Kind::rake, 70, "yl140_10_1191_4d12e01d7bacb70fbccbf3268c981474"});
}

TEST_CASE("a hexagonal range of rules has letters, and reads back") {
    const Profile profile = profile_after(specimen("2o!", "B2/S34H"));
    const std::string min = findings(profile).rbegin()[1].value;
    CHECK(min == "B2mo/SH");
    CHECK(parse_rule(min).rule == profile.rules->min);
}

TEST_CASE("an apgcode tells an object's kind, period and speed") {
    const ObjectFacts frog{"xq5_699", parse_rule("12/34/3").rule};
    CHECK(frog.kind == PatternKind::spaceship);
    CHECK(frog.cycle.speed() == "c/5 orthogonal");
    CHECK(ObjectFacts{"xq4_153", Rule{}}.cycle.speed() == "c/4 diagonal");
    CHECK(ObjectFacts{"ov_p177", Rule{}}.cycle.period == 177);
    CHECK(ObjectFacts{"yl30_1_5_0", Rule{}}.name == "period 30 gun or puffer");
    CHECK(ObjectFacts{"xq4_?", Rule{}}.cells.empty());
}

TEST_CASE("what repeats, settles soon or only flies apart has no behaviour") {
    CHECK_FALSE(profile_after(from_library("Gun and eater")).behaviour);
    CHECK_FALSE(profile_after(specimen("4o!")).behaviour);
    CHECK_FALSE(profile_after(specimen("3o$o$bo5$8bo$9bo$7b3o!")).behaviour);
}

TEST_CASE("a famous pattern keeps its name when it is mirrored, and a gun in any phase") {
    CHECK(profile_after(specimen("2o$b2o$bo!")).name == "R-pentomino");
    CHECK(profile_after(from_library("Gosper glider gun"), 17).name == "Gosper glider gun");
    CHECK(profile_after(from_library("Simkin glider gun"), 230).name == "Simkin glider gun");
    CHECK(profile_after(from_library("Glider"), 1).name == "glider");
    CHECK_FALSE(profile_after(from_library("R-pentomino"), 1).name);
}

TEST_CASE("a gun is not called unknown") {
    const std::vector<Finding> found = findings(profile_after(from_library("Gosper glider gun")));
    CHECK(found.at(0).value == "Gosper glider gun");
    CHECK(found.at(1).value == "gun");
    CHECK(found.at(2).value == "30");
}

TEST_CASE("mod, volatility and box are LifeWiki's") {
    struct Known {
        std::string name;
        Generation mod;
        double volatility;
        Rect box;
    };
    const Known known =
        GENERATE(Known{"Block", 1, 0, {0, 0, 2, 2}}, Known{"Blinker", 1, 0.8, {0, 0, 3, 3}},
                 Known{"Beacon", 2, 0.25, {0, 0, 4, 4}}, Known{"Pulsar", 3, 0.73, {0, 0, 15, 15}},
                 Known{"Queen bee shuttle", 15, 0.96, {0, 0, 22, 7}});
    CAPTURE(known.name);
    const Profile profile = profile_after(from_library(known.name));
    CHECK(profile.shape->mod == known.mod);
    CHECK(profile.shape->volatility.value() == Approx(known.volatility).margin(0.005));
    CHECK(profile.box.width == known.box.width);
    CHECK(profile.box.height == known.box.height);

    const Profile glider = profile_after(from_library("Glider"));
    CHECK(glider.shape->mod == 2);
    CHECK_FALSE(glider.shape->volatility);
}

TEST_CASE("a pattern evolves the same at both ends of its range of rules, and not beyond them") {
    const Pattern& glider = from_library("Glider");
    const RuleRange range = profile_after(glider).rules.value();
    CHECK(to_string(range.min) == "B3aijn/S2ae3jnr");

    const std::vector<Cells> phases = phases_of(glider.cells, glider.rule, 4);
    for (const Rule& end : {range.min, range.max}) {
        CHECK(phases_of(glider.cells, end, 4) == phases);
    }
    for (const NeighbourShape& shape : shapes_of(Neighbourhood::moore)) {
        for (const bool alive : {false, true}) {
            Rule changed = glider.rule;
            auto& transition = std::get<BlockRule>(changed.transition);
            shape.set_in(transition, alive, !shape.lives_in(transition, alive));
            const bool free = shape.lives_in(std::get<BlockRule>(range.min.transition), alive) !=
                              shape.lives_in(std::get<BlockRule>(range.max.transition), alive);
            INFO(to_string(changed));
            CHECK((phases_of(glider.cells, changed, 4) == phases) == free);
        }
    }
}
