#include "engines/period_skipper.hpp"

#include "catch.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "sketch.hpp"

using namespace tessera;

namespace {

/// By its clock only stepping takes time, so looking is free and nothing depends on the machine.
struct Skipping {
    explicit Skipping(const Pattern& start) { engine.load(start); }

    std::unique_ptr<Engine> made = cpu::make_cpu_engine();
    const Engine& stepped = *made;
    PeriodSkipper engine{std::move(made), [this] { return double(stepped.generation()); }};
};

} // namespace

TEST_CASE("a spaceship skips whole periods on the plane, and ends where it would") {
    Skipping glider{{sketch(glider_sketch)}};
    glider.engine.step(4'000'000'000'000'003);
    CHECK(glider.engine.skips());
    const auto reference = world_of(sketch(glider_sketch));
    reference->step(3);
    CHECK(glider.engine.read(everywhere) ==
          reference->read(everywhere).translated({1'000'000'000'000'000, 1'000'000'000'000'000}));
    CHECK(glider.engine.generation() == 4'000'000'000'000'003);
}

TEST_CASE("a spaceship that skips still stops at the coordinate limit") {
    const Point start{max_coordinate / 2, 0};
    Skipping glider{{sketch(glider_sketch, start)}};
    CHECK_THROWS_WITH(glider.engine.step(max_generation), mentions("coordinate limit"));
    CHECK(glider.engine.statistics().population == 5);
    CHECK(glider.engine.statistics().bounds.right() > max_coordinate - 20);
}

TEST_CASE("a long period is found soon after it has first gone by") {
    // A glider goes round this torus in 4 * 61 * 67 generations.
    constexpr Generation period = 16'348;
    Skipping glider{{sketch(glider_sketch), {}, Grid::torus(61, 67)}};
    glider.engine.step(period * 1'000'000'000);
    CHECK(glider.engine.read(everywhere) == sketch(glider_sketch));
    CHECK(glider.stepped.generation() < 4 * period);
}

TEST_CASE("a spaceship on its way to a wall is not taken to go on for ever") {
    Skipping glider{{sketch(glider_sketch), {}, Grid::plane(0, 2000)}};
    glider.engine.step(1'000'000'000);
    CHECK(glider.engine.statistics().population == 4);
}

TEST_CASE("an odd number of skipped generations keeps the parity of a later rule") {
    Skipping block{{sketch("oo/oo")}};
    block.engine.step(1001);
    REQUIRE(block.engine.skips());
    block.engine.step(block.stepped.generation() % 2 == 1 ? 1 : 2);
    const auto reference = make_reference_engine();
    reference->load(snapshot(block.engine));
    for (Engine* engine : {reference.get(), static_cast<Engine*>(&block.engine)}) {
        engine->set_rule(parse_rule("B03/S23").rule);
        engine->step(3);
    }
    CHECK_FALSE(block.engine.skips());
    CHECK(snapshot(block.engine) == snapshot(*reference));
}
