#include "workspace/guide/guide.hpp"

#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "sketch.hpp"
#include "workspace/desk.hpp"
#include "workspace/guide/legend.hpp"

#include <map>

using namespace tessera;

namespace {

/// Draws frames until the guide has nothing more to wait for.
void let_guide_settle(Desk& desk, Guide& guide) {
    for (int frame = 0; frame < 4; ++frame) {
        desk.world();
        desk.until([&] {
            guide.update();
            return guide.ready() || !guide.course();
        });
        desk->navigator().move_camera({600, 400}, 1, 1);
    }
}

void click_cells(Desk& desk, const Cells& cells) {
    cells.for_each_cell([&](Point cell, State) {
        desk->editor().press(cell);
        desk->editor().release();
    });
}

const Challenge& challenge_with_key(std::string_view key) {
    return *std::ranges::find(challenges(), key, &Challenge::key);
}

/// With these cells added to the given ones, from the corner of their box.
Verdict verdict_on(const Challenge& challenge, std::string_view answer) {
    Pattern attempt{challenge.scene.given()};
    if (challenge.scene.has_rule_switches) {
        attempt.rule = parse_rule(answer).rule;
    } else {
        attempt.cells.overlay(sketch(answer, attempt.cells.bounds().origin()));
    }
    return challenge.judge(attempt);
}

} // namespace

TEST_CASE("Each challenge has a right answer, and refuses a near miss") {
    const std::map<std::string_view, std::pair<std::string_view, std::string_view>> answers{
        {"four", {"oo/oo", "oooo"}},
        {"mend", {"//...o", "//..o"}},
        {"six", {".oo/o..o/.oo", "ooo/ooo"}},
        {"fade", {"o/.o/..o/...o/....o", "o/.o/..o"}},
        {"blink", {".ooo/ooo", "oo/o.o/.oo"}},
        {"glider", {"", "o"}},
        {"grow", {"ooo/.o", "oooo"}},
        {"stop", {"//////......oo/......oo", "//////////oo/oo"}},
        {"row", {"oooooooooo", "ooooo"}},
        {"long", {".oo/oo/.o", ".o/..o/ooo"}},
        {"freeze", {"B/S12", "B3/S123"}},
        {"travel", {"B2/S3", "B2/S23"}},
    };
    REQUIRE(challenges().size() == answers.size());
    for (const Challenge& challenge : challenges()) {
        const auto& [right, wrong] = answers.at(challenge.key);
        INFO(challenge.key);
        CHECK_FALSE(verdict_on(challenge, wrong).solved);
        CHECK_FALSE(challenge.judge({challenge.scene.given()}).solved);
        Pattern above{challenge.scene.given()};
        above.cells.set(above.cells.bounds().origin() + Point{1, -1}, 1);
        CHECK((right.empty() ? challenge.judge(above) : verdict_on(challenge, right)).solved);
    }
}

TEST_CASE("A challenge says what a pattern does, or which term it breaks") {
    const Challenge& six = challenge_with_key("six");
    const Challenge& stop = challenge_with_key("stop");
    CHECK(verdict_on(six, ".ooo/ooo").words == "It repeats every 2 generations.");
    CHECK(verdict_on(six, "oo/oo").words == "You have drawn 4 cells, and it takes 6.");
    CHECK_THAT(verdict_on(stop, "o").words, mentions("too close"));
    CHECK_THAT(stop.judge({sketch("oo/oo", {9, 9})}).words, mentions("must stay"));
    CHECK_THAT(six.judge({sketch("oooooo"), parse_rule("B/S12").rule}).words, mentions("own rule"));
}

TEST_CASE("A challenge is judged as it was drawn, and stays solved", "[threads]") {
    const TemporaryFolder folder;
    {
        Desk desk{folder.path()};
        Guide guide{*desk};
        guide.start(Guide::Course::challenges);
        let_guide_settle(desk, guide);
        // These are a block of four after one generation.
        click_cells(desk, sketch("oo/o"));
        desk->step(1);
        guide.check();
        let_guide_settle(desk, guide);
        CHECK_THAT(guide.verdict().value_or(Verdict{}).words, mentions("drawn 3 cells"));
        click_cells(desk, sketch("/.o"));
        let_guide_settle(desk, guide);
        CHECK_FALSE(guide.verdict());
        guide.check();
        let_guide_settle(desk, guide);
        CHECK(guide.done());

        guide.turn_to(challenges().size() - 1);
        guide.change_rule(parse_rule("B2/S").rule);
        guide.check();
        let_guide_settle(desk, guide);
        CHECK(guide.done());
    }
    Desk desk{folder.path()};
    Guide guide{*desk};
    guide.start(Guide::Course::challenges);
    CHECK(guide.page() == 1);
    CHECK(guide.solved(challenges().back()));
}

TEST_CASE("The tour teaches in plain colours, goes back, and leaves the user's work", "[threads]") {
    const TemporaryFolder folder;
    const Pattern own{sketch("oo/oo"), parse_rule("B36/S23").rule};
    Desk desk{folder.path(), action::Start{own}, EngineChoice::cpu};
    const CellStyle usual = desk->settings().shown_style();
    Guide guide{*desk};
    guide.start(Guide::Course::tour);
    let_guide_settle(desk, guide);
    CHECK_FALSE((desk->settings().shown_style().ages || desk->settings().shown_style().trails ||
                 guide.done()));
    desk->step(1);
    let_guide_settle(desk, guide);
    CHECK(guide.done());
    guide.turn_to(1);
    guide.turn_to(0);
    let_guide_settle(desk, guide);
    CHECK((desk.world().cells == guide.scene().given() && !guide.done()));

    SECTION("It ends on a small pattern on the plane") {
        guide.turn_to(tour_steps().size() - 1);
        let_guide_settle(desk, guide);
        guide.finish();
        CHECK(desk.world().grid == Grid{});
        CHECK(desk->camera().pose().zoom > 6);
    }
    SECTION("Leaving it goes back to the earlier document") {
        guide.leave();
        CHECK(desk.world() == own);
        CHECK(desk->documents().open.size() == 1);
    }
    SECTION("Another document ends it") {
        desk->new_document();
        let_guide_settle(desk, guide);
    }
    CHECK_FALSE(guide.course());
    CHECK(desk->settings().shown_style() == usual);
    CHECK_FALSE((desk->settings().neighbour_counts || desk->settings().forecasts));
}

TEST_CASE("The projector's look is remembered, and gives the earlier one back") {
    Settings settings;
    settings.style.palette = find_palette("Ember");
    settings.forecasts = true;
    const CellStyle own = settings.style;
    set_projector(settings, true);
    settings = read_settings(write_settings(settings));
    set_projector(settings, true);
    CHECK(settings.style == CellStyle{find_palette("Paper"), false, false});
    CHECK((settings.neighbour_counts && settings.forecasts && settings.explains));
    set_projector(settings, false);
    CHECK(settings.style == own);
    CHECK((!settings.neighbour_counts && settings.forecasts && !settings.explains));
}

TEST_CASE("A projector that is set up during the tour outlasts it", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path()};
    Guide guide{*desk};
    guide.start(Guide::Course::tour);
    let_guide_settle(desk, guide);
    set_projector(*desk, true);
    guide.turn_to(1);
    let_guide_settle(desk, guide);
    guide.leave();
    CHECK((desk->settings().neighbour_counts && desk->settings().forecasts));
    set_projector(*desk, false);
    CHECK_FALSE((desk->settings().neighbour_counts || desk->settings().forecasts));
}

TEST_CASE("A lesson on a projector has light cells and the explanations", "[threads]") {
    const TemporaryFolder folder;
    const Pattern lesson = read_pattern("#C [[ COLOR BACKGROUND 0 0 40 ]]\n3o!", "lesson").pattern;
    Desk desk{folder.path(), action::Start{lesson}};
    const Settings& settings = desk->settings();
    for (const bool on : {true, false}) {
        set_projector(*desk, on);
        desk->update();
        CHECK(settings.style.palette->background ==
              (on ? find_palette("Paper")->background : Colour{0, 0, 40}));
        CHECK((settings.neighbour_counts == on && settings.forecasts == on));
    }
}

TEST_CASE("A projector shows the whole pattern, and takes the panel's room if it must",
          "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(),
              action::Start{read_pattern("#C [[ LABEL 1 -40 1 \"far\" ]]\n3o!", "row").pattern}};
    const double width = GENERATE(630.0, 1590.0);
    desk->navigator().move_camera({width, 400}, 1, 0);
    desk->navigator().return_to(Camera::Pose{{{500, 0}}, 8});
    set_projector(*desk, true);
    desk.world();
    desk->camera().arrive();
    CHECK(desk->camera().visible_cells().contains(Rect{0, -40, 3, 41}));
    CHECK(desk->settings().panel_open == (width > 1000));
    set_projector(*desk, false);
    CHECK(desk->settings().panel_open);
}

TEST_CASE("A question that is asked ahead is answered as the cells change", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{read_pattern("3o!", "row").pattern}};
    const auto generation = [](World& world) { return world.engine().generation(); };
    desk.world();
    std::future<Generation> answer = desk->simulation().ask_after_change(generation);
    desk.world();
    CHECK(answer.wait_for(std::chrono::seconds{0}) == std::future_status::timeout);
    desk->step(1);
    CHECK(answer.get() == 1);
}

TEST_CASE("The legend names what is on show, and nothing else") {
    const auto meanings = [](std::string_view rule, const CellStyle& style, bool aids) {
        std::string all;
        for (const LegendEntry& entry : legend_of(parse_rule(rule).rule, style, aids, aids)) {
            all += entry.meaning + ';';
        }
        return all;
    };
    const Palette* const aurora = palettes().data();
    CHECK(meanings("Life", {aurora}, false) == "alive, just born;alive, older;empty, died lately;");
    CHECK(meanings("Life", {aurora, false, false}, true) ==
          "alive;will be born;will die;live neighbours;");
    CHECK(meanings("B2/S/C3", {find_palette("Ink")}, false) == "alive;dying;");
    CHECK_THAT(meanings("WireWorld", {aurora}, false), mentions("electron head;"));
}
