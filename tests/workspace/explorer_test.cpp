#include "catch.hpp"
#include "sketch.hpp"
#include "workspace/desk.hpp"
#include "workspace/explorer/rule_explorer.hpp"
#include "workspace/explorer/sheet_pace.hpp"
#include "workspace/explorer/surprises.hpp"
#include "workspace/models/settling_watch.hpp"

#include <set>

using namespace tessera;

namespace {

action::Start start_under(std::string_view drawing, std::string_view rule = "B3/S23") {
    const RuleText text = parse_rule(rule);
    return {{sketch(drawing), text.rule, text.grid.value_or(Grid{})}};
}

void let_finish(Desk& desk, RuleExplorer& explorer) {
    desk.until([&] {
        explorer.update();
        return !explorer.busy() && !desk->busy();
    });
}

/// Empty if no offer has these words.
std::string offered_as(const std::vector<RuleOffer>& offers, std::string_view words) {
    const auto found = std::ranges::find(offers, words, &RuleOffer::words);
    return found != offers.end() ? with_letters(found->rule) : "";
}

} // namespace

TEST_CASE("Nearby rules differ in one count or one letter, and say which") {
    const auto by_count = [](std::string_view rule) {
        return nearby_by_count(parse_rule(rule).rule).offers;
    };
    CHECK(by_count("Life").size() == 18);
    CHECK(offered_as(by_count("Life"), "Born with 6 too") == "B36/S23");
    CHECK(offered_as(by_count("Life"), "Not born with 3") == "B/S23");
    CHECK(offered_as(by_count("Life"), "Dies with 2") == "B3/S3");
    CHECK(offered_as(by_count("B3/S2-i3"), "Survives with any 2") == "B3/S23");
    CHECK(by_count("B2/S34H").size() == 14);
    CHECK(offered_as(by_count("B2/S/3"), "Born with 0 too").empty());
    CHECK(offered_as(by_count("B2/S/3"), "Fades sooner") == "B2/S");
    CHECK(offered_as(by_count("B2/S/256"), "Fades for longer").empty());

    std::set<std::string> all;
    for (const RulePage& page : nearby_by_shape(Rule{})) {
        CHECK(page.offers.size() <= RuleExplorer::page_size);
        for (const RuleOffer& offer : page.offers) {
            all.insert(to_string(offer.rule));
        }
    }
    CHECK(std::ssize(all) == 98);
    CHECK(offered_as(nearby_by_shape(Rule{}).at(3).offers, "Dies with 2i") == "B3/S2-i3");
    CHECK(offered_as(nearby_by_shape(parse_rule("B2/S34H").rule).at(0).offers,
                     "Not born with 2p") == with_letters(parse_rule("B2om/S34H").rule));
    CHECK(explorable(parse_rule("LifeHistory").rule) == Rule{});
    CHECK_FALSE(explorable(parse_rule("Bosco").rule));
    CHECK_FALSE(explorable(parse_rule("Critters").rule));
}

TEST_CASE("The explorer walks, goes back, keeps favourites and hands its rule over", "[threads]") {
    const TemporaryFolder state;
    const Rule high_life = parse_rule("HighLife").rule;
    {
        Desk desk{state.path(), start_under(glider_sketch, "LifeHistory")};
        RuleExplorer explorer{*desk};
        desk->set_running(true);
        explorer.open();
        CHECK_FALSE(desk->status().running);
        explorer.move_to(explorer.offers().at(6).rule);
        CHECK(common_name_of(explorer.rule()) == "HighLife");
        explorer.toggle_favourite();
        explorer.show(RuleExplorer::View::shapes);
        explorer.turn_to(2);
        explorer.move_to(explorer.offers().at(0).rule);
        explorer.show(RuleExplorer::View::favourites);
        explorer.go_back();
        CHECK(explorer.rule() == high_life);
        CHECK(explorer.pages().at(explorer.page()).title == "Birth 5–7");

        explorer.use_rule();
        CHECK_FALSE(explorer.is_open());
        CHECK(desk->status().running);
        CHECK(to_string(desk.world().rule) == "B36/S23History");
    }
    Desk desk{state.path(), start_under("")};
    RuleExplorer explorer{*desk};
    explorer.open();
    explorer.show(RuleExplorer::View::favourites);
    CHECK(explorer.rules() == std::vector{Rule{}, high_life});

    desk->set_rule(parse_rule("Bosco").rule);
    let_finish(desk, explorer);
    explorer.update();
    CHECK_FALSE(explorer.is_open());
    CHECK_THROWS_AS(explorer.open(), InputError);
}

TEST_CASE("The explorer runs the user's pattern, and keeps to rules that it works in",
          "[threads]") {
    const TemporaryFolder state;
    Desk desk{state.path(), action::Start{{sketch(glider_sketch, {1000, -500})}}};
    RuleExplorer explorer{*desk};
    explorer.open();
    let_finish(desk, explorer);
    explorer.start_from(RuleExplorer::Start::pattern);
    CHECK(explorer.start_cells() == sketch(glider_sketch, {-1, -1}));

    explorer.move_to(parse_rule("Seeds").rule);
    explorer.keep_pattern(true);
    CHECK(explorer.rule() == Rule{});
    // The glider works from B3/S23 to B3678/S0235678.
    std::string words;
    for (const RuleOffer& offer : explorer.offers()) {
        words += to_string(offer.rule) + ' ';
    }
    CHECK(words == "B36/S23 B37/S23 B38/S23 B3/S023 B3/S235 B3/S236 B3/S237 B3/S238 ");
    let_finish(desk, explorer);
    CHECK(explorer.outcome(8) == Outcome{Outcome::Kind::settles, true});

    explorer.go_back();
    CHECK_FALSE(explorer.keeps_pattern());
}

TEST_CASE("The explorer's worlds keep their speed on any screen, and never rush") {
    SheetPace pace;
    double now = 0;
    const auto steps_in_a_second = [&](int frames) {
        int steps = 0;
        for (int frame = 0; frame < frames; ++frame) {
            steps += pace.steps_due(now += 1.0 / frames);
        }
        return steps;
    };
    CHECK(steps_in_a_second(256) == 60);
    CHECK(steps_in_a_second(8) == 8);
    pace.faster();
    pace.faster();
    CHECK(steps_in_a_second(8) == 32);
    pace.next_speed();
    pace.slower();
    CHECK(steps_in_a_second(64) == 4);
    pace.running = false;
    CHECK(steps_in_a_second(64) == 0);
}

TEST_CASE("Surprises are lively, new, and keep the pattern that they are asked to") {
    const Pattern soup{soup_cells({0.45, 1}, Rect::centred(48, 48)), {}, Grid::torus(128, 128)};
    const UsedTransitions glider{{sketch(glider_sketch)}};
    const std::vector<Rule> found = find_lively_rules(soup, 2, glider, Random{1}, keep_going);
    REQUIRE(found.size() == 2);
    CHECK(found.front() != found.back());
    for (const Rule& rule : found) {
        CHECK(rule != Rule{});
        CHECK(outcome_of({soup.cells, rule, soup.grid}).kind == Outcome::Kind::lively);
        const auto engine = world_of(sketch(glider_sketch), to_string(rule));
        engine->step(4);
        CHECK(engine->read(everywhere) == sketch(glider_sketch, {1, 1}));
    }
}

TEST_CASE("A report of settling names the ships that fly off") {
    CHECK(settling_in_words({1103, 2, 6}, true) ==
          "Settled at generation 1,103, with period 2, and 6 spaceships fly off.");
    CHECK(settling_in_words({4, 0, 1}, false) ==
          "Settled by generation 4, and one spaceship flies off.");
}

TEST_CASE("A run pauses once when it settles, and says when and with what period", "[threads]") {
    const TemporaryFolder state;
    Desk desk{state.path(), start_under("ooo/.o.")};
    SettlingWatch watch{*desk};
    const auto run_until = [&](const std::function<bool()>& done) {
        desk->set_running(true);
        desk.until([&] {
            watch.update();
            return done();
        });
    };
    const auto paused = [&] { return !desk->status().running; };
    CHECK(desk->settings().when_settled == WhenSettled::go_on);
    desk->settings().when_settled = WhenSettled::pause;
    watch.update();
    desk->set_speed(500);
    run_until(paused);
    CHECK(desk.notices() == "Settled at generation 9, with period 2.\n");
    CHECK(desk.world().generation == 9);

    const Generation later = 30;
    run_until([&] { return desk->status().generation > later || paused(); });
    CHECK(desk->status().running);
    desk->reset();
    desk.world();
    watch.update();
    run_until(paused);
    CHECK(desk.notices() == "Settled at generation 9, with period 2.\n");

    // A run that begins after that generation is not taken back to it.
    desk->reset();
    desk.world();
    watch.update();
    desk->go_to(100);
    desk.until([&] { return desk->status().generation == 100; });
    watch.update();
    run_until(paused);
    CHECK(desk.world().generation >= 100);

    // What repeats from its start is there to be watched.
    desk->start(start_under("ooo"));
    desk.world();
    watch.update();
    run_until([&] { return watch.report() == "Settled by generation 0, with period 2."; });
    CHECK(desk->status().running);
}

TEST_CASE("A run that goes on tells when it settled, while that is on show", "[threads]") {
    const TemporaryFolder state;
    Desk desk{state.path(), start_under("ooo/.o.")};
    SettlingWatch watch{*desk};
    watch.update(true);
    desk->set_speed(500);
    desk->set_running(true);
    desk.until([&] {
        watch.update(true);
        return !watch.report().empty();
    });
    CHECK(watch.report() == "Settled at generation 9, with period 2.");
    CHECK(desk.notices().empty());
    CHECK(desk->status().running);

    // A pause that is chosen later stays where the run is.
    desk.until([&] { return desk->status().generation > 30; });
    desk->settings().when_settled = WhenSettled::pause;
    watch.update();
    CHECK_FALSE(desk->status().running);
    CHECK(desk.world().generation > 30);
}

TEST_CASE("A new soup takes the place of one that has settled", "[threads]") {
    const TemporaryFolder state;
    Desk desk{state.path(), start_under("o", "B3/S23:T16,16")};
    SettlingWatch watch{*desk};
    desk->settings().when_settled = WhenSettled::new_soup;
    watch.update();
    desk->set_running(true);
    desk.until([&] {
        watch.update();
        return desk->settings().soup.seed == 2;
    });
    CHECK(watch.report() == "The last one: Died out at generation 1.");
    CHECK(desk->status().running);
    desk->reset();
    CHECK(desk.world().cells == soup_cells(desk->settings().soup, Grid::torus(16, 16).area()));
    CHECK(read_settings(write_settings(desk->settings())).when_settled == WhenSettled::new_soup);
}

TEST_CASE("Soup after soup on the plane keeps one size, and is in view", "[threads]") {
    const TemporaryFolder state;
    Desk desk{state.path(), action::Start{{sketch(glider_sketch, {5000, 0})}}};
    const auto look = [&] {
        desk.world();
        desk->update();
        for (int frame = 0; frame < 4; ++frame) {
            desk->navigator().move_camera({1000, 700}, 1, 1);
        }
    };
    const auto fill = [&] {
        desk->fill_at_random();
        look();
        CHECK(desk->camera().visible_cells().contains(desk->status().statistics.bounds));
        return desk.world().cells;
    };
    look();
    fill();
    const Cells second = fill();
    CHECK(fill() == second);
}
