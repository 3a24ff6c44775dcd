#include "catch.hpp"

#include "engines/automatic_engine.hpp"
#include "sketch.hpp"
#include "workspace/desk.hpp"

using namespace tessera;

TEST_CASE("A run is shown and paused only after whole steps", "[threads]") {
    const Pace pace = GENERATE(Pace{60, 30}, Pace{1000, 7}, Pace{unlimited_speed, 353},
                               Pace{512 * frames_per_second}, Pace{256 * frames_per_second, 3});
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("ooo")}}};
    desk->step(1);
    desk.world();
    desk->set_pace(pace);
    desk->set_running(true);
    bool on_a_step = true;
    desk.until([&] {
        on_a_step &= (desk->status().generation - 1) % pace.stride() == 0;
        return desk->status().generation > 3 * pace.stride();
    });
    CHECK(on_a_step);
    desk->set_running(false);
    CHECK((desk.world().generation - 1) % pace.stride() == 0);
    CHECK_FALSE(desk->status().active());
}

TEST_CASE("A pause within a very long step goes back to the last one shown", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("ooo")}}};
    desk->set_step(Pace::largest_step);
    desk->set_running(true);
    while (desk.world().generation == 0) {
    }
    CHECK(desk->status().generation == 0);
    desk->set_running(false);
    CHECK(desk.world().generation == 0);
    CHECK_FALSE(desk->status().active());
}

TEST_CASE("Speed and step belong to the document, and are saved with it", "[threads]") {
    const TemporaryFolder folder;
    {
        Desk desk{folder.path(), action::Start{{sketch("ooo")}}};
        desk->set_speed(4);
        desk->set_pace({unlimited_speed, 30});
        desk->new_document();
        desk.world();
        CHECK(desk->status().pace == Pace{4, 1});
        CHECK(desk->leap() == 100);
    }
    Desk desk{folder.path()};
    desk->show_neighbour(1);
    desk.world();
    CHECK(desk->status().pace == Pace{unlimited_speed, 30});
    CHECK(desk->leap() == 30);
}

TEST_CASE("A typed generation may be counted from the present", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("ooo")}}};
    for (const auto& [typed, reached] : {std::pair{"50", 50}, {" +30", 80}, {"-2^4", 64}}) {
        desk->go_to(typed);
        desk.world();
        desk.until([&] { return !desk->status().active(); });
        CHECK(desk->status().generation == reached);
    }
    CHECK_THROWS_WITH(desk->go_to("-65"), mentions("from 0 to 64"));
}

TEST_CASE("A replay is not held to the pace of the last run") {
    World world{engine_maker({.without_opengl = true}), action::Start{{sketch("ooo")}}};
    Playback playback;
    playback.set_pace({2, 3});
    playback.run(0);
    playback.advance(world, 0);
    REQUIRE(world.automatic()->expected_pace() == 6);
    world.undo();
    CHECK(world.automatic()->expected_pace() == unlimited_speed);
}
