#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "formats/pattern_file.hpp"
#include "sketch.hpp"
#include "support/files.hpp"

using namespace tessera;

namespace {

constexpr const char* gosper_gun_rle =
    "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
    "10bo5bo7bo$11bo3bo$12b2o!";

Cells after(const Cells& cells, Generation count, std::string_view rule = "B3/S23") {
    const auto engine = world_of(cells, rule);
    engine->step(count);
    return engine->read(everywhere);
}

} // namespace

TEST_CASE("A first launch shows something alive, and a hint until the user paints") {
    LifeViewer viewer{std::vector<std::string>{}};
    viewer.wait_until("some generations", [&] { return viewer.generation() > 2; });
    CHECK(viewer.value("Population") != "0");
    CHECK(viewer.shows("text", "Drag to paint"));
    viewer.click(viewer.find("grid").centre());
    CHECK_FALSE(viewer.shows("text", "Drag to paint"));
    viewer.quit();
}

TEST_CASE("Paint a blinker, step, toggle a rule, paint while running and save") {
    LifeViewer viewer{{"--classic", "--paused"}};
    viewer.stroke({{-1, 0}, {1, 0}, {-1, 0}});
    viewer.expect("Population", "3");
    viewer.press("space");
    CHECK(viewer.copied().cells == sketch("o/o/o", {0, -1}));

    // With S0 a lone cell lasts, and the blinker goes on as before.
    viewer.click("Survive 0");
    viewer.expect("world", "B3/S023:P50,50");
    viewer.click("Run");
    viewer.wait_until("some generations", [&] { return viewer.generation() > 3; });
    viewer.stroke({{10, 10}});
    const Generation painted_by = viewer.generation();
    viewer.wait_until("more generations", [&] { return viewer.generation() > painted_by + 2; });
    viewer.click("Pause");

    const Pattern saved = viewer.saved();
    Cells expected = after(sketch("ooo", {-1, 0}), saved.generation);
    expected.set({10, 10}, 1);
    CHECK(saved.cells == expected);
    CHECK(to_string(saved.rule, saved.grid) == "B3/S023:P50,50");
    viewer.expect("comparison", "Equals the reference");
    viewer.quit();
}

TEST_CASE("Stamp a gun, copy it, rotate and paste, run, rewind and undo to the start") {
    LifeViewer viewer;
    viewer.press("bracketleft");
    const Cells gun = read_pattern(gosper_gun_rle, "gun").pattern.cells;
    const Point first_corner{-48, -14};
    const Cells first = gun.translated(first_corner - gun.bounds().origin());
    viewer.set_clipboard(gosper_gun_rle);
    viewer.press("ctrl+v");
    viewer.stroke({{-30, -10}});
    viewer.expect("selection", "36x9 at -48, -14");

    viewer.press("ctrl+c");
    viewer.settle();
    viewer.press("ctrl+v r");
    viewer.stroke({{30, 0}});
    viewer.press("Escape");
    Cells both = first;
    first.for_each_cell([&](Point cell, State) {
        const Point local = cell - first_corner;
        both.set({26 + 8 - local.y, -18 + local.x}, 1);
    });
    REQUIRE(viewer.copied().cells == both);

    viewer.press("n");
    viewer.expect("Generation", "100");
    CHECK(viewer.copied().cells == after(both, 100));
    viewer.click(viewer.find("Timeline").at(0.3, 0.5));
    viewer.press("BackSpace");
    const Pattern rewound = viewer.copied();
    CHECK(rewound.generation == Approx(29).margin(2));
    CHECK(rewound.cells == after(both, rewound.generation));

    for (const Cells& expected : {both, first, Cells{}}) {
        viewer.press("ctrl+z");
        CHECK(viewer.copied().cells == expected);
    }
    viewer.expect("Undo", "disabled");
    viewer.press("ctrl+y ctrl+y ctrl+y");
    CHECK(viewer.copied().cells == after(both, 100));
    viewer.quit();
}

TEST_CASE("The tools draw, erase and move what they say") {
    LifeViewer viewer;
    viewer.click("Rectangle");
    viewer.stroke({{0, 0}, {9, 9}, {3, 2}});
    viewer.click("Line");
    viewer.stroke({{0, 4}, {3, 4}});
    viewer.click("Brush");
    viewer.stroke({{1, 4}, {2, 4}}, 3);
    CHECK(viewer.copied().cells == sketch("oooo/o..o/oooo//o..o"));

    viewer.click("Select");
    viewer.stroke({{0, 0}, {3, 2}});
    viewer.stroke({{1, 1}, {6, 1}});
    viewer.click("Rotate");
    viewer.click("Deselect");
    CHECK(viewer.copied().cells == sketch(".....ooo/.....o.o/.....o.o/.....ooo/o..o"));
    viewer.quit();
}

TEST_CASE("Clicks and keys that are meant for a panel never reach the grid") {
    LifeViewer viewer;
    const Pixel cell = viewer.at({0, 0});
    viewer.drag({viewer.find("Speed").centre(), cell});
    viewer.click("Zoom in");
    viewer.click("Step many");
    viewer.click(cell);
    viewer.press("ctrl+o");
    viewer.fill("File name", "d n");
    viewer.press("Escape");
    viewer.settle();
    CHECK_FALSE(viewer.shows("dialog"));
    CHECK(viewer.value("Undo") == "disabled");
    viewer.quit();
}

TEST_CASE("The grid changes size and edges without losing the pattern") {
    LifeViewer viewer;
    viewer.stroke({{-5, 0}, {4, 0}});
    viewer.click("Grid");
    viewer.click("Edges");
    viewer.click("Wrap");
    viewer.expect("world", "B3/S23:T128,128");
    viewer.fill("Width", "6");
    viewer.expect_part("error", "only its middle");
    viewer.fill("Width", "31");
    viewer.click("Resize");
    viewer.expect("world", "B3/S23:T31,128");
    viewer.click("Classic 50x50");
    viewer.expect("comparison", "Equals the reference");
    CHECK(viewer.copied().cells == sketch("oooooooooo", {-5, 0}));
    viewer.quit();
}

TEST_CASE("One click runs a large soup beside the user's work, and shows its speed") {
    LifeViewer viewer;
    viewer.stroke({{0, 0}, {2, 0}});
    viewer.click("Grid");
    viewer.click("17 million");
    viewer.expect("world", "B3/S23:T4096,4096");
    viewer.expect_part("Cell updates a second", "illion");
    viewer.click("Document Untitled *");
    viewer.expect("Population", "3");
    viewer.quit();
}

TEST_CASE("Cells are drawn where they are, and a lone glider shows from far away") {
    LifeViewer viewer{{"--classic", "--paused"}};
    viewer.stroke({{3, -7}});
    viewer.move({1, 1});
    viewer.wait_until("a yellow cell",
                      [&] { return viewer.colour_at(viewer.at({3, -7})) == 0xFFFF00; });
    const unsigned grey = viewer.colour_at(viewer.at({4, -7}));
    CHECK(grey == 0x7E7E7E);

    viewer.open("#CXRLE Pos=2,2\nx = 3, y = 3, rule = B3/S23:T4096,4096\nbo$2bo$3o!");
    viewer.move({1, 1});
    viewer.press(
        "bracketleft bracketleft bracketleft bracketleft bracketleft bracketleft bracketleft");
    // The classic look went with its grid.
    const unsigned empty = viewer.colour_at(viewer.at({200, 200}));
    CHECK(empty != grey);
    viewer.wait_until("the glider to show",
                      [&] { return viewer.colour_at(viewer.at({8, 8})) != empty; });
    CHECK(viewer.colour_at(viewer.at({-200, 200})) == empty);
    viewer.quit();
}

TEST_CASE("Under a hexagonal rule the cell that is clicked is the one that lights up") {
    LifeViewer viewer{{"--rule", "B2/S34H", "--paused"}};
    const Widget origin = viewer.find("origin");
    // The box of a cell has corners that are half a cell less apart than its width.
    const double width = 2 * (origin.max.x - origin.min.x);
    const Pixel target{origin.centre().x + width * (5 - 6 / 2.0), origin.at(0, 6.5).y};
    const unsigned empty = viewer.colour_at(target);
    viewer.click(target);
    viewer.move({1, 1});
    CHECK(viewer.copied().cells == sketch("o", {5, 6}));
    viewer.wait_until("the cell to light up", [&] { return viewer.colour_at(target) != empty; });
    CHECK(viewer.colour_at({target.x + width, target.y}) == empty);
    viewer.quit();
}

TEST_CASE("A bad file or clipboard is refused with the cause, and the pattern stays") {
    LifeViewer viewer;
    viewer.stroke({{0, 0}, {2, 0}});
    viewer.open("x = 3, y = 1, rule = B39/S23\n3o!");
    viewer.expect_part("notice", "at most 8 neighbours");
    viewer.set_clipboard("Dear Ada,");
    viewer.press("ctrl+v");
    viewer.expect_part("notice", "the clipboard");
    viewer.press("ctrl+o");
    viewer.pick("absent");
    viewer.expect_part("error", "There is no file");
    viewer.click("Cancel");
    CHECK(viewer.copied().cells == sketch("ooo"));
    viewer.quit();
}

TEST_CASE("Saving over a file asks first") {
    LifeViewer viewer;
    const std::filesystem::path file = viewer.file("été 50% ##1.cells");
    write_file(file, "precious");
    viewer.stroke({{0, 0}, {2, 0}});
    viewer.press("ctrl+s");
    viewer.click(file.filename().string());
    viewer.click("Accept");
    viewer.expect_part("text", "\"été 50% ##1.cells\"");
    viewer.click("Choose another name");
    CHECK(read_file(file, 100) == "precious");
    viewer.click("Accept");
    viewer.click("Replace");
    viewer.expect_part("notice", "Saved été 50% ##1.cells");
    CHECK(read_file(file, 100).ends_with("OOO\n"));
    viewer.quit();
}

TEST_CASE("A pattern's name and comments are shown as they were written") {
    LifeViewer viewer;
    viewer.open("#N 100%s ##sure\n#O A %n B\n#C %d##e\nx = 1, y = 1\no!");
    viewer.click("About");
    for (const char* words : {"100%s ##sure", "A %n B", "%d##e"}) {
        viewer.expect_part("text", words);
    }
    viewer.press("Escape");
    viewer.quit();
}
