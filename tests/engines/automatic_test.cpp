#include "automaton/soup.hpp"
#include "catch.hpp"
#include "engines/automatic_engine.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "sketch.hpp"
#include "solid_square.hpp"

#include <set>

using namespace tessera;

TEST_CASE("changes of engine at random moments among edits leave the reference's cells") {
    const auto seed = GENERATE(range<std::uint64_t>(0, 4));
    CAPTURE(seed);
    Random random{seed};
    auto owned = std::make_unique<AutomaticEngine>(EngineOptions{.watched = seed % 2 == 0});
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

TEST_CASE("a soup starts dense and ends hashed, with the cells of either engine alone") {
    const Pattern start{soup_cells({0.5, 1}, Rect::centred(600, 600))};
    const auto automatic = std::make_unique<AutomaticEngine>(EngineOptions{.without_opengl = true});
    automatic->load(start);
    CHECK(automatic->name() == "cpu");
    automatic->step(Generation{1} << 30U);
    CHECK(automatic->name() == "hashlife");
    CHECK(automatic->names_used() == std::vector<std::string_view>{"cpu", "hashlife"});

    const auto hashed = make_engine({EngineChoice::hashlife}, {});
    hashed->load(start);
    hashed->step(Generation{1} << 30U);
    CHECK(snapshot(*automatic) == snapshot(*hashed));
}

TEST_CASE("a bounded world that has become periodic skips ahead exactly") {
    // The period of the last is not known, so the reference goes all the way.
    const auto [rule, period] = GENERATE(table<std::string, Generation>(
        {{"B3/S23:T50,50", 200}, {"B3/S23:T13,7", 364}, {"B03/S23:T5,4", 0}}));
    const auto reference = world_of(sketch(glider_sketch, {-1, -1}), rule);
    const auto automatic = make_engine({}, {});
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
    const auto engine = std::make_unique<AutomaticEngine>(EngineOptions{.watched = true});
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
