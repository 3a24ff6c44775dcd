#include "engines/engine_policy.hpp"

#include "automaton/soup.hpp"
#include "catch.hpp"
#include "rules/rule_text.hpp"
#include "sketch.hpp"

using namespace tessera;

namespace {

const WorldOutline small_world{.statistics = {1000, Rect::centred(100, 100)}};

Contender first_choice(const Cells& cells, const Grid& grid, bool watched) {
    return first_choices(cells, {{}, grid, statistics_of(cells)}, watched, watched)
        .front()
        .contender;
}

std::optional<TrialTerms> terms_for(Contender contender, const Measurements& run,
                                    const WorldOutline& world = small_world) {
    for (const EngineChallenge& challenge : review(world, run).challenges) {
        if (challenge.challenger.contender == contender) {
            return challenge.terms;
        }
    }
    return std::nullopt;
}

} // namespace

TEST_CASE("a soup starts dense, a small pattern hashed, and a window's on the shader") {
    const Cells soup = soup_cells({}, Rect::centred(600, 600));
    CHECK(first_choice(soup, {}, false) == Contender::cpu);
    CHECK(first_choice(sketch(glider_sketch), {}, false) == Contender::hashlife);
    CHECK(first_choice(sketch(glider_sketch), Grid::torus(9, 9), false) == Contender::cpu);
    CHECK(first_choice(soup, {}, true) == Contender::shader);

    Cells fleet;
    for_each_point({0, 0, 20, 20}, [&](Point place) {
        fleet.overlay(sketch(glider_sketch).translated(place * 64));
    });
    CHECK(first_choice(fleet, {}, false) == Contender::hashlife);
}

TEST_CASE("HashLife gets more time, the longer the rest of a run would take without it") {
    Measurements run{.rate = 1000, .dense_seconds = 1, .interval = 0.5};
    run.generations_left = 1'000'000'000;
    CHECK(terms_for(Contender::hashlife, run)->seconds == 1);
    run.generations_left = 2000;
    CHECK(terms_for(Contender::hashlife, run)->seconds == 0.25);
    run.hashed_seconds = 0.25;
    CHECK_FALSE(terms_for(Contender::hashlife, run));
}

TEST_CASE("HashLife keeps a run at first, unless another engine would soon finish it") {
    Measurements run{.in_charge = Contender::hashlife, .rate = 1000, .hashed_seconds = 0.1};
    run.generations_left = 1'000'000'000;
    CHECK(terms_for(Contender::sparse, run)->rate_to_beat > 1e9);
    run.generations_left = 500;
    CHECK(terms_for(Contender::sparse, run)->rate_to_beat < 1e4);
    run.generations_left = 1'000'000'000;
    run.hashed_seconds = 1;
    CHECK(terms_for(Contender::sparse, run)->rate_to_beat < 1e4);
}

TEST_CASE("HashLife may lag further, the more of a run is still to come") {
    Measurements run{.generations_made = 1000, .rate = 1000, .dense_seconds = 1};
    const auto rate_to_beat = [&](Contender challenger, Generation left) {
        run.generations_left = left;
        return terms_for(challenger, run)->rate_to_beat;
    };
    CHECK(rate_to_beat(Contender::hashlife, 1000) == Approx(1250 / 1.3));
    CHECK(rate_to_beat(Contender::hashlife, 3000) == Approx(1250 / 1.3 / 1.3));
    CHECK(rate_to_beat(Contender::hashlife, max_generation) > 250);

    run.in_charge = Contender::hashlife;
    run.hashed_seconds = 2;
    CHECK(rate_to_beat(Contender::sparse, 1000) == Approx(1250 * 1.3));
}

TEST_CASE("a world of two states that is stepped a generation at a time may leave HashLife") {
    const Measurements run{.in_charge = Contender::hashlife,
                           .generations_left = 1,
                           .rate = 1e5,
                           .interval = first_interval(false)};
    CHECK(terms_for(Contender::sparse, run)->most_at_once == 1);
    WorldOutline wires = small_world;
    wires.rule = parse_rule("WireWorld").rule;
    CHECK(review(wires, run).challenges.empty());
}

TEST_CASE("an engine that keeps losing its trials takes a small share of the time") {
    Measurements run{
        .in_charge = Contender::hashlife, .generations_left = max_generation, .rate = 1};
    double& spent = run.trial_seconds[static_cast<std::size_t>(Contender::cpu)];
    int trials = 0;
    for (run.interval = first_interval(false); run.hashed_seconds < 100;
         run.interval = review(small_world, run).next_interval) {
        run.hashed_seconds += run.interval;
        if (const auto terms = terms_for(Contender::cpu, run)) {
            spent += terms->seconds;
            ++trials;
        }
    }
    CHECK(trials > 5);
    CHECK(spent < 0.05 * run.hashed_seconds);
}

TEST_CASE("no trial is shorter than moving the world") {
    const Measurements run{.generations_left = max_generation, .rate = 1, .dense_seconds = 0.01};
    CHECK(terms_for(Contender::hashlife, run));
    CHECK(review({.statistics = {100'000'000, Rect::centred(20'000, 20'000)}}, run)
              .challenges.empty());
}

TEST_CASE("in a window the shader is left alone while it keeps the pace, and then gets it back") {
    Measurements run{.watched = true,
                     .pace = 60,
                     .in_charge = Contender::shader,
                     .generations_left = max_generation,
                     .rate = 50,
                     .misses = 1,
                     .interval = 1};
    CHECK(review(small_world, run).challenges.empty());
    run.misses = 2;
    CHECK(terms_for(Contender::cpu, run));
    CHECK(review({.grid = Grid::classic()}, run).challenges.empty());

    run = {.watched = true,
           .pace = 60,
           .generations_left = max_generation,
           .rate = 1000,
           .interval = 1};
    CHECK(terms_for(Contender::shader, run)->rate_to_beat == 90);
    CHECK_FALSE(terms_for(Contender::hashlife, run));
}
