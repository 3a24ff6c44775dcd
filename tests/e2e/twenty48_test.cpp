#include "catch.hpp"
#include "e2e/games.hpp"
#include "games/twenty48/session.hpp"
#include "support/files.hpp"
#include "support/state_store.hpp"

#include <fmt/ranges.h>

#include <csignal>

namespace {

/// Gives the score.
std::string lose_quickly(Viewer& viewer) {
    viewer.wait_until("the end", [&] {
        viewer.press("Left Down Right Up");
        return viewer.shows("result");
    });
    return viewer.value("result");
}

} // namespace

TEST_CASE("2048 is played by keys, swipes and buttons, and is the same after a restart") {
    Viewer viewer{{"--panel", "2048"}};
    type_deal(viewer, "seed 7");
    // The same moves, by the rules alone.
    namespace twenty48 = tessera::games::twenty48;
    using enum tessera::games::Direction;
    twenty48::Session model{{.seed = 7}};
    const auto expect_after = [&](std::initializer_list<tessera::games::Direction> moves) {
        for (const auto move : moves) {
            REQUIRE(model.play(move));
        }
        viewer.expect("board",
                      fmt::format("{}", fmt::join(twenty48::face_values(model.game().board), " ")));
    };
    viewer.press("Left Up d s");
    expect_after({left, up, right, down});
    const Widget board = viewer.find("board");
    viewer.drag({board.at(0.8, 0.5), board.at(0.2, 0.6)});
    viewer.click("up");
    expect_after({left, up});
    const std::string score = std::to_string(model.game().score);
    viewer.expect("Best", score);

    viewer.press("ctrl+3 Down Right ctrl+2 ctrl+z y ctrl+z ctrl+y");
    viewer.click("Cascade");
    const std::string cascade = viewer.value("board");
    viewer.quit();
    viewer.start();
    viewer.expect("board", cascade);
    viewer.click("Standard");
    viewer.click("Redo");
    expect_after({});
    viewer.expect("Score", score);
    viewer.press("n");
    viewer.expect("Score", "0");
    viewer.expect("Best", score);
    viewer.click("Undo");
    expect_after({});
    CHECK(viewer.kill(SIGTERM) == 0);
}

TEST_CASE("2048 is won, goes on, hints, plays itself and is lost") {
    Viewer viewer{{"--panel", "2048"}};
    type_deal(viewer, "1024 1024 4 0 0 0 0 0 0");
    viewer.press("h");
    viewer.expect("up", "blocked");
    CHECK_FALSE(viewer.value("down").empty());
    viewer.press("Left");
    viewer.expect("banner", "You made 2048!");
    viewer.click("Keep going");
    viewer.expect_part("banner", "make 4096");
    viewer.click("Speed and animation");
    viewer.click(viewer.find("Speed").at(0.99, 0.5));
    viewer.click("Autoplay");
    viewer.expect_part("banner", "no moves left");
    viewer.expect("Best", "0");
    viewer.press("Escape");
    viewer.wait_until("the card to go", [&] { return !viewer.shows("result"); });
    viewer.quit();
}

TEST_CASE("a position is copied and pasted, and a bad one changes nothing") {
    Viewer viewer{{"--panel", "2048"}};
    const std::string copied = viewer.value("board");
    viewer.press("ctrl+c");
    viewer.click("5×5");
    viewer.press("ctrl+v");
    viewer.expect("board", copied);
    type_deal(viewer, "2 0 0 0 6 0 0 0 0");
    viewer.expect_part("error", "power of two");
    viewer.press("Escape");
    viewer.expect("board", copied);
    viewer.press("ctrl+3 ctrl+v");
    viewer.expect_part("notice", "That cannot be played");
    viewer.quit();
}

TEST_CASE("a saved game that breaks the rules is set aside, and the player is told") {
    Viewer viewer{{"--panel", "2048"}};
    viewer.quit();
    const std::string damaged =
        tessera::seal_state(R"({"version": 1, "game": {"deal": "3x3 5 5"}})");
    tessera::write_file(viewer.state_folder() / "2048.state", damaged);
    viewer.start();
    viewer.expect_part("notice", "2048.damaged");
    viewer.press("Left Up");
    viewer.quit();
    CHECK(tessera::read_file(viewer.state_folder() / "2048.damaged", 1000) == damaged);
}

TEST_CASE("a stray N loses no game, and a stray Enter or H no record") {
    Viewer viewer{{"--panel", "2048"}};
    type_deal(viewer, "seed 7");
    viewer.press("Left Up Return Return");
    viewer.expect_part("banner", "sets no record");
    viewer.press("Right h Down Left Up Right");
    viewer.expect("Moves", "7");
    const std::string board = viewer.value("board");

    viewer.press("n Left Up");
    viewer.click("Go back to it");
    viewer.expect("board", board);
    viewer.press("n Left Up");
    viewer.quit();
    viewer.start();
    viewer.wait_until("undoing to lead back", [&] {
        viewer.press("ctrl+z y");
        return viewer.value("board") == board;
    });
    viewer.press("Down Left Up Right Down Left");
    CHECK(viewer.value("Best") == viewer.value("Score"));
    viewer.quit();
}

TEST_CASE("a game without help ends with its result, a review and a new game, by keyboard alone") {
    Viewer viewer{{"--panel", "2048"}};
    type_deal(viewer, "3x3 seed 1");
    const std::string score = lose_quickly(viewer);
    viewer.expect("Best", score);
    viewer.expect("new best", "A new best score!");
    viewer.press("Tab Right Return");
    viewer.expect_part("cost", "");
    viewer.press("Escape Left");
    viewer.expect("focus", "New game");
    viewer.press("Return");
    viewer.expect("Moves", "0");

    viewer.press("Return y");
    viewer.expect_part("banner", "The computer is playing");
    viewer.click("Results");
    viewer.expect("Mean score", score);
    viewer.click("Replay");
    viewer.wait_until("the replay to move", [&] { return viewer.value("replayed") != "0"; });
    viewer.press("Escape");
    viewer.quit();
}

TEST_CASE("the deal of the day has a par, starts a streak and gives a result to copy") {
    Viewer viewer{{"--panel", "2048"}};
    viewer.click("3×3");
    viewer.click("Daily");
    viewer.expect("Streak", "0 days");
    viewer.click("Play the day");
    viewer.expect_part("banner", "Par is");
    const std::string score = lose_quickly(viewer);
    viewer.expect_part("comparison", "par");
    viewer.click("Copy result");
    CHECK_THAT(viewer.clipboard(), mentions(score + " points"));
    viewer.click("Daily");
    viewer.expect("Streak", "1 day");
    viewer.press("Escape");
    viewer.quit();
}

TEST_CASE("in the light look a 2 stands out from an empty cell, and Cascade keeps its colours") {
    Viewer viewer{{"--panel", "2048"}};
    viewer.click("Appearance");
    viewer.click("Light");
    viewer.press("Escape");
    const auto face = [&](int column) {
        return viewer.colour_at(viewer.find("board").at((column + 0.2) / 4, 0.8 / 3));
    };
    const auto green = [&](int column) { return static_cast<int>(face(column) >> 8U & 255U); };
    type_deal(viewer, "4x3 2 0 4 0  0 0 0 0  0 0 0 0");
    viewer.wait_until("a 2 far lighter than an empty cell",
                      [&] { return green(0) - green(1) > 64; });
    type_deal(viewer, "cascade 4x3 2 0 4 0  0 0 0 0  0 0 0 0");
    viewer.wait_until("the spreadsheet's colours", [&] {
        return face(0) == 0xFFCC00 && face(1) == 0xFFCC99 && face(2) == 0xFF9900;
    });
    viewer.quit();
}
