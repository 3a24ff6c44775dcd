#include "catch.hpp"
#include "e2e/games.hpp"
#include "render/picture.hpp"
#include "support/files.hpp"

#include <array>
#include <set>

namespace {

/// The middle of a cell of a 3x3 board.
Pixel puzzle_cell(Viewer& viewer, int column, int row) {
    return viewer.find("board").at((column + 0.5) / 3, (row + 0.5) / 3);
}

} // namespace

TEST_CASE("the puzzle is played by clicks, drags and keys, and is the same after a restart") {
    Viewer viewer{{"--panel", "slide"}};
    viewer.expect("Forty", "on");
    const std::string forty = viewer.value("board");
    viewer.click(viewer.find("board").at(0.1, 0.1));
    viewer.click("Undo");
    viewer.expect_part("banner", "sets no record");
    viewer.expect("Steps", "1");
    viewer.click("Yes");

    type_deal(viewer, "3x3 strict 1 0 2 3 4 0 5 6 7");
    viewer.click(puzzle_cell(viewer, 1, 1));
    viewer.expect("board", "1 4 2 3 0 0 5 6 7");
    viewer.press("ctrl+z");
    viewer.drag({puzzle_cell(viewer, 1, 1), puzzle_cell(viewer, 2, 1)});
    viewer.expect("board", "1 0 2 3 0 4 5 6 7");
    viewer.click(puzzle_cell(viewer, 0, 2));
    viewer.press("Up shift+Left ctrl+2 Right ctrl+3");
    viewer.expect("board", "1 2 0 3 6 4 5 0 7");
    viewer.expect("Steps", "4");
    const std::string time = viewer.value("Time");

    viewer.quit();
    viewer.start();
    viewer.expect("board", "1 2 0 3 6 4 5 0 7");
    viewer.expect("Steps", "4");
    viewer.expect("Time", time);
    viewer.click("Forty");
    viewer.expect("board", forty);
    viewer.expect("Redo", "off");
    viewer.quit();
}

TEST_CASE("a goal of the player's own is solved for a record") {
    Viewer viewer{{"--panel", "slide"}};
    type_deal(viewer, "2x2 gaps 1 free seed 1");
    viewer.click("Goal");
    viewer.click("My own");
    const Widget board = viewer.find("board");
    viewer.click(board.at(0.25, 0.25));
    viewer.click(board.at(0.75, 0.25));
    viewer.drag({board.at(0.25, 0.75), board.at(0.75, 0.75)});
    viewer.click("Use this goal");
    viewer.expect("goal", "2 1 0 3");
    // Going round in circles passes through every solvable position.
    viewer.press("w a s d w a s d w a s d w a s d");
    viewer.expect("board", "2 1 0 3");
    viewer.expect_part("new best", "fewest steps");
    viewer.expect("celebrating", "yes");
    const std::string best = viewer.value("Best");
    viewer.click("New deal");
    viewer.quit();
    viewer.start();
    viewer.expect("Steps", "0");
    viewer.expect("Best", best);
    viewer.quit();
}

TEST_CASE("the computer hints, can be cancelled, and solves without setting a record") {
    Viewer viewer{{"--panel", "slide"}};
    viewer.resize(1280, 1000);
    CHECK_FALSE(viewer.shows("Think for"));
    viewer.click("Speed and animation");
    viewer.click(viewer.find("Think for").at(0.99, 0.5));
    viewer.click("Solve");
    viewer.click("Yes");
    viewer.click("Cancel");
    viewer.expect("Solve", "off");
    viewer.expect("Steps", "0");

    type_deal(viewer, "3x3 free 1 2 3 4 5 6 8 7 0");
    viewer.expect_part("error", "parity");
    viewer.fill("Seed or board", "3x3 free 4 1 3 7 2 5 0 8 6");
    viewer.click("Play");
    viewer.click("Hint");
    viewer.expect("banner", "Click 7  ·  6 steps to go: optimal.");
    viewer.press("Return");
    viewer.expect("banner", "Solved in 6 steps!");
    viewer.expect("Best", "-");
    viewer.expect("celebrating", "no");
    viewer.click("Review");
    viewer.expect("Shortest possible", "6");
    viewer.click("Practise this deal");
    viewer.expect("board", "4 1 3 7 2 5 0 8 6");
    viewer.quit();
}

TEST_CASE("a pause hides the tiles, and a solved deal is played back") {
    Viewer viewer{{"--panel", "slide"}};
    type_deal(viewer, "2x2 gaps 1 free seed 1");
    viewer.press("w s");
    const std::string board = viewer.value("board");
    viewer.press("p");
    viewer.expect_part("banner", "Paused");
    CHECK_FALSE(viewer.shows("board"));
    viewer.click("paused");
    viewer.expect("board", board);

    viewer.press("w a s d w a s d w a s d w a s d");
    const std::string steps = viewer.value("Best");
    viewer.click("Replay");
    viewer.expect("replayed", steps);
    viewer.click("Move back");
    viewer.expect("replayed", std::to_string(std::stoi(steps) - 1));
    viewer.press("Escape");
    viewer.expect("Steps", steps);
    viewer.quit();
}

TEST_CASE("a tile has the colour of its row in the goal, and the board explains its limit") {
    Viewer viewer{{"--panel", "slide"}};
    type_deal(viewer, "3x3 strict 8 6 7 2 5 4 3 0 1");
    viewer.expect_part("banner", "you have 2008 steps");
    const auto face = [&](const std::string& board, int column, int row) {
        return viewer.colour_at(viewer.find(board).at((column + 0.2) / 3, (row + 0.8) / 3));
    };
    const std::array rows{face("goal", 0, 0), face("goal", 0, 1), face("goal", 0, 2)};
    CHECK(std::set(rows.begin(), rows.end()).size() == 3);
    CHECK(face("board", 2, 2) == rows[0]);
    CHECK(face("board", 0, 1) == rows[0]);
    CHECK(face("board", 1, 0) == rows[1]);
    CHECK(face("board", 0, 0) == rows[2]);
    viewer.quit();
}

TEST_CASE("a first visit points to the easier sizes, and tiles carry a picture") {
    Viewer viewer{{"--panel", "slide"}};
    viewer.click("Start with 8");
    viewer.expect("8", "on");
    // Red above blue.
    tessera::write_file(viewer.file("flag.png"),
                        encode_png(tessera::Picture{1, 2, {{255, 0, 0}, {0, 0, 255}}, {0, 1}}));
    tessera::write_file(viewer.file("words.png"), "no picture");
    tessera::write_file(viewer.file("notes.txt"), "no picture");
    type_deal(viewer, "3x3 free 8 6 7 2 5 4 3 0 1");
    viewer.click("Tiles");
    viewer.click("A picture");
    viewer.expect_part("flag.png", "");
    CHECK_FALSE(viewer.shows("notes.txt"));
    viewer.fill("File name", "words.png");
    viewer.press("Return");
    viewer.expect_part("error", "words.png cannot go on the tiles");
    viewer.fill("File name", "flag.png");
    viewer.press("Return");
    viewer.quit();
    viewer.start();
    const auto redder = [&](Pixel at) {
        const unsigned colour = viewer.colour_at(at);
        return colour >> 16U > (colour & 255U);
    };
    CHECK_FALSE(redder(puzzle_cell(viewer, 0, 0)));
    CHECK(redder(puzzle_cell(viewer, 2, 2)));
    viewer.quit();
}

TEST_CASE("the tiles can show the Life world, which goes on moving") {
    Viewer viewer{{"--classic", "--paused", "--panel", "slide"}};
    type_deal(viewer, "3x3 free 1 2 3 4 5 6 7 0 8");
    viewer.click("Tiles");
    viewer.click("The Life world");
    viewer.wait_until("the classic grey on the middle tile", [&] {
        const unsigned colour = viewer.colour_at(puzzle_cell(viewer, 1, 1));
        return colour == (colour & 255U) * 0x010101U && colour >= 0x707070;
    });
    viewer.click("The world runs");
    viewer.press("ctrl+1");
    viewer.wait_until("some generations", [&] { return viewer.value("Generation") != "0"; });
    viewer.quit();
}
