#include "automaton/soup.hpp"
#include "catch.hpp"
#include "engines/automatic_engine.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "sketch.hpp"
#include "solid_square.hpp"

#include <set>

using namespace tessera;

namespace {

double stopped_clock() {
    return 0;
}

} // namespace

TEST_CASE("changes of engine at random moments among edits leave the reference's cells") {
    const auto seed = GENERATE(range<std::uint64_t>(0, 4));
    CAPTURE(seed);
    Random random{seed};
    auto owned = std::make_unique<AutomaticEngine>(
        EngineOptions{.watched = seed % 2 == 0, .clock = stopped_clock});
    AutomaticEngine& automatic = *owned;
    Lockstep engines{std::move(owned)};
    const Rect area = Rect::centred(70, 50);
    const auto some_rule = [&] {
        return parse_rule(random.pick(std::array{"B3/S23", "B36/S23", "B03/S23", "B3/S23/C4",
                                                 "R2,C2,S5-9,B7-8"}))
            .rule;
    };
    engines.load({.grid = seed < 3 ? Grid{} : Grid::torus(area.width, area.height)});
    std::set<std::string_view> used;
    for (int round = 0; round < 60; ++round) {
        const Rect patch =
            Rect{random.between(-35, 25), random.between(-25, 15), 14, 14}.intersected(area);
        const Cells cells = arbitrary_cells(automatic.rule(), patch, random);
        const Rule rule = some_rule();
        const std::uint64_t edit = random.below(8);
        engines.on_all([&](Engine& engine) {
            if (edit == 0) {
                engine.set_rule(rule);
            } else if (edit == 1) {
                engine.clear(patch.expanded(20));
            } else {
                edit == 2 ? engine.erase(cells) : engine.write(cells);
            }
        });
        const auto contender = static_cast<Contender>(random.below(3));
        CHECK(automatic.move_to(contender, "forced") ==
              (contender != Contender::hashlife || automatic.rule().range() == 1));
        used.insert(automatic.name());
        engines.step(random.between(0, 3));
    }
    CHECK(used == std::set<std::string_view>{"compute", "cpu", "hashlife"});
}

TEST_CASE("whatever the clock says, the cells are those of one engine alone") {
    const auto seed = GENERATE(range<std::uint64_t>(0, 6));
    CAPTURE(seed);
    Random random{seed};
    const char* const name = std::array{"B3/S23",    "B2-a3/S12",   "B03/S23:T40,30",
                                        "WireWorld", "LifeHistory", "B3/S23:S24"}
                                 .at(seed);
    const Pattern start = snapshot(*world_of(soup_cells({0.4, seed}, Rect::centred(20, 20)), name));
    double now = 0;
    AutomaticEngine automatic{
        {.without_opengl = true, .clock = [&] { return now += random.one_in(30) ? 0.01 : 1e-5; }}};
    const auto alone = make_engine({EngineChoice::cpu}, {});
    automatic.load(start);
    alone->load(start);
    for (int round = 0; round < 6; ++round) {
        const Generation count = random.between(1, seed == 1 ? 100 : 3000);
        automatic.step(count);
        alone->step(count);
        REQUIRE(snapshot(automatic) == snapshot(*alone));
        automatic.move_to(
            random.pick(std::array{Contender::cpu, Contender::sparse, Contender::hashlife}),
            "forced");
    }
}

TEST_CASE("a slow engine is replaced although the window interrupts each of its steps") {
    double now = 0;
    AutomaticEngine automatic{
        {.watched = true, .without_opengl = true, .clock = [&] { return now += 1e-5; }}};
    automatic.load({sketch(".oo/oo./.o.")});
    REQUIRE(automatic.move_to(Contender::cpu, "forced"));
    for (int frame = 0; frame < 8 && automatic.name() == "cpu"; ++frame) {
        const Generation shown = automatic.generation();
        automatic.step(100'000, [&] {
            const bool moved = automatic.generation() > shown;
            now += moved ? 1 : 0;
            return moved;
        });
    }
    CHECK(automatic.name() == "hashlife");
}

TEST_CASE("a change of engine does not make for a false period") {
    // A pulsar has 48, 56 and 72 cells in turn.
    const Cells pulsar =
        sketch("..ooo...ooo//o....o.o....o/o....o.o....o/o....o.o....o/..ooo...ooo//"
               "..ooo...ooo/o....o.o....o/o....o.o....o/o....o.o....o//..ooo...ooo");
    const auto before_change = GENERATE(Generation{4}, 260, 1027, 1050, 2049);
    AutomaticEngine automatic{{.without_opengl = true, .clock = stopped_clock}};
    automatic.load({pulsar, {}, Grid::torus(256, 256)});
    automatic.step(before_change);
    REQUIRE(automatic.move_to(Contender::hashlife, "forced"));
    automatic.step(17);
    REQUIRE(automatic.move_to(Contender::cpu, "forced"));
    automatic.step(1'000'000'000 - automatic.generation());
    CHECK(automatic.skips_periods());
    CHECK(automatic.statistics().population == 56);
}

TEST_CASE("a bounded world that has become periodic skips ahead exactly") {
    // The period of the last is not known, so the reference goes all the way.
    const auto [rule, period] = GENERATE(table<std::string, Generation>(
        {{"B3/S23:T50,50", 200}, {"B3/S23:T13,7", 364}, {"B03/S23:T5,4", 0}}));
    const auto reference = world_of(sketch(glider_sketch, {-1, -1}), rule);
    const auto automatic = make_engine({.clock = stopped_clock}, {});
    automatic->load(snapshot(*reference));
    const Generation far = period > 0 ? period * 1'000'000'000'000 : 100'000;
    automatic->step(far + 7);
    reference->step(period > 0 ? 7 : far + 7);
    CHECK(automatic->generation() == far + 7);
    CHECK(automatic->read(everywhere) == reference->read(everywhere));

    // An edit ends the period.
    for (Engine* engine : {automatic.get(), reference.get()}) {
        engine->write(sketch("oo/o", {-2, -2}));
        engine->step(3000);
    }
    CHECK(automatic->read(everywhere) == reference->read(everywhere));
}

TEST_CASE("in a window the shader has the world, until that outgrows it") {
    const auto engine =
        std::make_unique<AutomaticEngine>(EngineOptions{.watched = true, .clock = stopped_clock});
    engine->load({sketch(glider_sketch)});
    CHECK(engine->name() == "compute");
    engine->write(sketch("oo/oo", {20'000, -20'000}));
    CHECK(engine->name() == "cpu");
    engine->write(sketch("oo/oo", {Coordinate{1} << 55U, 0}));
    CHECK(engine->name() == "hashlife");
    CHECK_THAT(std::string{engine->reason()}, mentions("spread"));
    CHECK(engine->statistics().population == 13);

    // No engine runs a range rule over such a span, and the world stays as it was.
    CHECK_THROWS_WITH(engine->set_rule(parse_rule("R2,C2,S5-9,B7-8").rule), mentions("size limit"));
    CHECK(engine->rule() == Rule{});

    engine->load({field_of_blocks(14)});
    CHECK(engine->name() == "hashlife");
    engine->load({.cells = sketch(glider_sketch), .grid = Grid::classic()});
    CHECK(engine->name() == "compute");
}

TEST_CASE("a spaceship that skips out of the sparse engine's reach goes on in another") {
    AutomaticEngine automatic{{.without_opengl = true, .clock = stopped_clock}};
    automatic.load({sketch(glider_sketch)});
    REQUIRE(automatic.move_to(Contender::sparse, "forced"));
    constexpr Coordinate far = max_coordinate / 4 * 3;
    automatic.step(4 * far);
    CHECK(automatic.read(everywhere) == sketch(glider_sketch, {far, far}));
}
