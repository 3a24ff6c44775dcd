#include "catch.hpp"

#include "sketch.hpp"
#include "support/files.hpp"
#include "temporary_folder.hpp"
#include "workspace/desk.hpp"
#include "workspace/workspace.hpp"

using namespace tessera;

TEST_CASE("Edits reach a world that runs without a speed limit", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{.rule = parse_rule("B/S012345678").rule}}};
    desk->set_speed(unlimited_speed);
    desk->set_running(true);
    while (desk.world().generation == 0) {
    }
    desk->editor().press({0, 0});
    for (Coordinate x = 1; x < 5; ++x) {
        desk->editor().drag(std::array{Point{x, 0}});
        desk->autosave();
        desk.world();
    }
    desk->editor().release();
    CHECK(desk.world().cells == sketch("ooooo"));
    CHECK(desk->status().running);
}

TEST_CASE("A rule shows as soon as it is asked for, so quick changes add up", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path()};
    std::promise<void> gate;
    desk->simulation().post([open = gate.get_future().share()](World&) { open.wait(); });
    const Rule high_life = parse_rule("B36/S23").rule;
    desk->set_rule(high_life);
    desk->update();
    CHECK(desk->status().rule == high_life);
    gate.set_value();
    CHECK(desk.world().rule == high_life);
}

TEST_CASE("Pause cuts a long step short", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path()};
    desk->simulation().step(Settings::max_leap);
    desk->set_running(false);
    CHECK(desk.world().generation < Settings::max_leap);
    CHECK_FALSE(desk->status().active());
}

TEST_CASE("Cut gives RLE that pastes back, and an empty world takes its rule", "[threads]") {
    const TemporaryFolder folder;
    const Pattern start{sketch("12/.1", {-1, -1}), parse_rule("B2/S/C3").rule};
    Desk desk{folder.path(), action::Start{start}};
    std::string text;
    desk->editor().select({-5, -5, 10, 10});
    desk->editor().cut([&](std::string rle) { text = std::move(rle); });
    desk->set_rule({});
    CHECK(desk.world().cells.empty());
    desk->importer().paste(text);
    desk.world();
    desk->editor().press({0, 0});
    CHECK(desk.world() == start);

    desk->importer().paste("x = 1, y = 1, rule = B36/S23\no!");
    desk.world();
    CHECK_THAT(desk.notices(), mentions("meant for the rule B36/S23"));
    CHECK(desk.world() == start);
}

TEST_CASE("A selection is not moved off the grid", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("oo"), {}, Grid::plane(4, 4)}}};
    desk->editor().select({0, 0, 2, 1});
    desk->editor().move_by({1, 0});
    CHECK_THAT(desk.notices(), mentions("outside the grid"));
    desk->editor().move_by({-1, 0});
    CHECK(desk.world().cells == sketch("oo", {-1, 0}));
}

TEST_CASE("A save that fails says why", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path()};
    desk->save(folder / "absent/pattern.rle");
    desk.world();
    CHECK_THAT(desk.notices(), mentions("No such file"));
}

TEST_CASE("The last edit is saved on exit, even if it was still waiting", "[threads]") {
    const TemporaryFolder folder;
    {
        Desk desk{folder.path()};
        desk->clear();
        desk->editor().press({7, 7});
        desk->set_speed(500);
    }
    Desk desk{folder.path()};
    CHECK(desk.world().cells == sketch("o", {7, 7}));
    CHECK(desk->settings().speed == 500);
}

TEST_CASE("A saved world that is damaged gives way to the welcome", "[threads]") {
    const TemporaryFolder folder;
    write_file(folder / "life.state", seal_state("not a world"));
    Desk desk{folder.path()};
    CHECK_FALSE(desk.world().cells.empty());
    CHECK_THAT(desk.notices(), mentions("life.damaged"));
}
