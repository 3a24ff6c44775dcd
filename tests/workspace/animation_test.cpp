#include "workspace/animation.hpp"

#include "automaton/soup.hpp"
#include "catch.hpp"
#include "sketch.hpp"
#include "support/job.hpp"
#include "world/excerpt.hpp"

#include <thread>

using namespace tessera;

TEST_CASE("an animation filmed from an excerpt is the one that the whole world gives") {
    const auto [rule, region] = GENERATE(table<std::string, Rect>({
        {"B3/S23", {-4, -4, 8, 8}},
        {"B2/S/C3:T80,80", {-4, -4, 8, 8}},
        {"B2/S/C3:T80,80", {30, 30, 8, 8}},
        {"B2/S34H:P80,80", {-4, -4, 8, 8}},
        {"R2,C0,S5-9,B7-8", {-4, -4, 8, 8}},
    }));
    CAPTURE(rule, region.x);
    const auto engine =
        world_of(soup_cells({.density = 0.3, .seed = 4}, Rect::centred(80, 80)), rule);
    const Animation animation{region, 32, {.format = ImageFormat::gif, .schedule = {.last = 12}}};

    const Pattern excerpt = animation.excerpt(*engine);
    const bool near_an_edge = region.x == 30;
    CHECK((statistics_of(excerpt.cells).population == engine->statistics().population) ==
          near_an_edge);
    const Framing framing = Framing::fitted(region, engine->rule(), animation.side);
    CHECK((animation.film(excerpt, keep_going) == record(*engine, framing, animation.recording)));
}

TEST_CASE("an excerpt that is too large is refused by size, and a part of it is not") {
    Cells far_apart = sketch("oo/oo");
    far_apart.overlay(sketch("oo/oo", {max_excerpt_side, max_excerpt_side}));
    CHECK(whole_excerpt(*side_engine({far_apart})).cells == far_apart);
    const auto engine = side_engine({.cells = far_apart, .grid = {Topology::torus, 40000, 40000}});
    CHECK_THROWS_WITH(whole_excerpt(*engine), mentions("40000x40000"));
    CHECK(isolated_excerpt(*engine, {0, 0, 9, 9}).cells == sketch("oo/oo"));
}

TEST_CASE("a cancelled animation ends without a result", "[threads]") {
    const Animation endless{
        .side = 32,
        .recording = {.format = ImageFormat::gif,
                      .schedule = {.last = 1'000'000'000'000, .stride = 1'000'000'000}}};
    Job<std::optional<std::string>> job;
    job.start([&](const ProgressListener& listener) {
        return endless.film({.cells = sketch(glider_sketch), .grid = Grid::torus(8, 8)}, listener);
    });
    while (job.progress() == 0.0) {
        std::this_thread::yield();
    }
    job.stop();
    CHECK_FALSE(job.wait().value().has_value());
}
