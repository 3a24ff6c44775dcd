#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "formats/pattern_file.hpp"
#include "sketch.hpp"
#include "support/files.hpp"

using namespace tessera;

namespace {

constexpr const char* workbench_gun =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
    "11bo3bo$12b2o!";

/// The cells so many generations on, with the top-left corner of their box at `corner`.
Cells in_phase_at(const Cells& cells, Generation phase, Point corner) {
    const auto engine = world_of(cells);
    engine->step(phase);
    return engine->read(everywhere).translated(corner - engine->statistics().bounds.origin());
}

} // namespace

TEST_CASE("Two guns and an eater are placed by keys alone, and copied between documents") {
    LifeViewer viewer;
    const Cells gun = read_pattern(workbench_gun, "gun").pattern.cells;
    viewer.set_clipboard(workbench_gun);
    viewer.press("ctrl+v");
    viewer.answer("ctrl+shift+m", "-40, -20");
    viewer.press("Return");
    viewer.expect("facts", "36 × 9 at -40, -20  ·  36 cells");

    viewer.press("ctrl+v x ctrl+space ctrl+space ctrl+space");
    viewer.answer("ctrl+shift+m", "9 -21");
    viewer.press("Right Down");
    viewer.expect_part("facts", "at 10, -20  ·  advanced by 3");
    viewer.press("Return");

    // The eater comes from another document, and floats across the first gun to its place.
    viewer.set_clipboard("2o$obo$2bo$2b2o!");
    viewer.press("ctrl+shift+v");
    viewer.expect("Population", "7");
    viewer.press("ctrl+a ctrl+c");
    viewer.settle();
    viewer.press("ctrl+Tab");
    viewer.expect("Document Untitled *", "on");
    viewer.press("ctrl+v");
    viewer.answer("ctrl+shift+m", "-30, -18");
    viewer.press("Return");
    viewer.answer("ctrl+m", "20, 14");
    viewer.press("shift+Down");
    viewer.expect("facts", "4 × 4 at -10, -3  ·  7 cells  ·  moved by 20, 15");
    viewer.press("Escape");

    Cells built = in_phase_at(gun, 0, {-40, -20});
    built.overlay(in_phase_at(gun.mirrored(Mirror::left_right), 3, {10, -20}));
    built.overlay(sketch("oo/o.o/..o/..oo", {-10, -3}));
    CHECK(viewer.copied().cells == built);

    viewer.answer("ctrl+g", "2^7");
    viewer.expect("Generation", "128");
    viewer.quit();
    viewer.start();
    viewer.command("reset");
    CHECK(viewer.copied().cells == built);
    viewer.quit();
}

TEST_CASE("A document is named, saved to its own file, closed and reopened") {
    LifeViewer viewer;
    viewer.stroke({{0, 0}, {2, 0}});
    viewer.press("F2");
    viewer.fill("Name", "Row");
    viewer.fill("Comments", "Three cells!?");
    viewer.press("ctrl+z ctrl+z ctrl+z ctrl+y");
    viewer.expect("Comments", "Three cells");
    viewer.press("Escape");
    viewer.settle();

    viewer.press("ctrl+s");
    viewer.click("New folder");
    viewer.fill("Folder name", "mine");
    viewer.press("Return");
    viewer.expect("folder", viewer.file("mine").string());
    viewer.click("Accept");
    viewer.expect_part("notice", "Saved Row.rle");

    viewer.stroke({{3, 0}});
    viewer.press("ctrl+n");
    viewer.click("Close Row.rle *");
    viewer.expect_part("notice", "brings it back");
    viewer.press("ctrl+shift+t");
    viewer.expect("Document Row.rle *", "on");
    viewer.press("ctrl+s");
    viewer.expect("Document Row.rle", "on");
    const Pattern saved = load_pattern(viewer.file("mine/Row.rle")).pattern;
    CHECK(saved.cells == sketch("oooo"));
    CHECK(saved.description == Description{"Row", "", {"Three cells"}});
    viewer.quit();
}

TEST_CASE("After a jump or another pattern, nothing on show belongs to the past") {
    LifeViewer viewer;
    viewer.open("#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!");
    viewer.move({1, 1});
    const auto colour_of = [&](Point cell) { return viewer.colour_at(viewer.at(cell)); };
    viewer.wait_until("the glider", [&] { return colour_of({1, 0}) != colour_of({-5, -5}); });
    viewer.click("Analysis");
    viewer.press("n");
    viewer.expect("Generation", "100");
    viewer.wait_until("no trail", [&] { return colour_of({1, 0}) == colour_of({-5, -5}); });
    // Only with the jump filled in has the graph a point in the forties.
    viewer.move(viewer.find("population graph").centre());
    viewer.expect_part("population graph", "5 cells at generation 4");

    viewer.open("x = 1, y = 1, rule = B9/S\no!");
    viewer.expect_part("notice", "neighbours");
    viewer.press("ctrl+n");
    viewer.expect("Population", "0");
    CHECK_FALSE(viewer.shows("notice", "neighbours"));
    viewer.quit();
}

TEST_CASE("Grid lines are equally strong both ways at any zoom, and every tenth is bolder") {
    LifeViewer viewer;
    viewer.press("bracketleft");
    viewer.move({1, 1});
    const unsigned empty = viewer.colour_at(viewer.at({1, 1}));
    // The brightest pixel near the left or the top edge of a cell.
    const auto line_before = [&](Point cell, Point way) {
        const Pixel middle = viewer.at(cell);
        unsigned brightest = 0;
        for (const double back : {2.5, 3.5, 4.5}) {
            brightest = std::max(brightest,
                                 viewer.colour_at({middle.x - back * static_cast<double>(way.x),
                                                   middle.y - back * static_cast<double>(way.y)}));
        }
        return brightest;
    };
    const unsigned line = line_before({3, 3}, {1, 0});
    CHECK(line > empty);
    CHECK(line_before({3, 3}, {0, 1}) == line);
    CHECK(line_before({-10, 3}, {1, 0}) > line);
    viewer.quit();
}

TEST_CASE("A loop is exported by its name in the palette") {
    LifeViewer viewer;
    viewer.stroke({{0, 0}, {2, 0}});
    viewer.command("gif loop");
    viewer.pick("blinker");
    viewer.expect_part("notice", "Saved blinker.gif");
    CHECK(read_file(viewer.file("blinker.gif"), 1'000'000).starts_with("GIF89a"));
    viewer.quit();
}

TEST_CASE("Looking at the name and comments is no edit") {
    LifeViewer viewer;
    // An empty last line, and a character that older versions of ImGui cannot hold.
    viewer.open(GENERATE("#C Above\n#C\nx = 1, y = 1\no!", "#N Rocket 🚀\nx = 1, y = 1\no!"));
    viewer.press("F2");
    viewer.expect("typing", "yes");
    viewer.press("Escape");
    viewer.settle();
    CHECK_FALSE(viewer.shows("dialog"));
    CHECK(viewer.value("Undo") == "disabled");
    viewer.quit();
}
