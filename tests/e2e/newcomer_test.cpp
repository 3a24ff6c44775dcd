#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "locations.hpp"

TEST_CASE("the tour is offered once, and each of its steps is done on the real grid") {
    LifeViewer viewer{std::vector<std::string>{"--paused"}};
    const auto go_on = [&](const std::string& finished) {
        viewer.expect("guide", finished + ": done");
        viewer.click("Tour onwards");
        viewer.expect("guide ready", "yes");
        viewer.settle();
        CHECK(viewer.shows("guide", ": done") == (finished == "A million cells"));
    };
    viewer.click("Take the tour");
    viewer.expect("counted cells", "21");
    viewer.expect_part("legend", "will die");
    viewer.press("space");
    go_on("The rules of Life");
    viewer.click("Tour back");
    viewer.expect("counted cells", "21");
    viewer.press("space");
    go_on("The rules of Life");

    // By keyboard alone: the grid's cursor is its middle cell.
    viewer.press("shift+Tab");
    viewer.tab_to("grid");
    viewer.press("Return Right Return Right Return Escape Return");
    go_on("Draw a blinker");
    viewer.click(viewer.find("grid").at(0.5, 0.3));
    go_on("Launch a glider");
    viewer.click("Survive 4");
    go_on("Change a rule");
    viewer.expect("world", "B3/S23:T1024,1024");
    viewer.press("bracketleft bracketleft bracketleft bracketleft");
    go_on("A million cells");
    viewer.click("Finish");
    viewer.wait_until("the tour to end", [&] { return !viewer.shows("guide"); });
    viewer.expect("world", "B3/S23");

    viewer.quit();
    viewer.start({"--paused"});
    CHECK_FALSE(viewer.shows("Take the tour"));
    viewer.quit();
}

TEST_CASE("the tour is not offered over a file that was opened") {
    LifeViewer viewer{std::vector<std::string>{
        test_data("../fuzz/seeds/pattern/glider.rle").string(), "--paused"}};
    viewer.expect("Population", "5");
    CHECK_FALSE(viewer.shows("Take the tour"));
    viewer.quit();
}

TEST_CASE("the help leads to the challenges, which the engine checks") {
    LifeViewer viewer;
    viewer.press("F1");
    viewer.expect_part("text", "exactly 3 live neighbours");
    viewer.click("Try the challenges");
    viewer.expect("guide ready", "yes");
    viewer.stroke({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}});
    viewer.click("Check");
    viewer.expect_part("verdict", "You have drawn 5 cells");
    viewer.click(viewer.at({-1, 1}));
    viewer.click("Check");
    viewer.expect("verdict", "Solved! It never changes.");
    viewer.click("Leave the guide");
    viewer.expect("Population", "0");

    viewer.click("Fill at random");
    viewer.wait_until("a soup", [&] { return viewer.value("Population") != "0"; });
    viewer.click("Clear the grid");
    viewer.expect("Population", "0");
    viewer.quit();
}

TEST_CASE("a projector is set up by one switch, and nothing there hides what it explains") {
    LifeViewer viewer;
    viewer.resize(960, 600);
    viewer.stroke({{-1, 0}, {1, 0}});
    viewer.click("Appearance");
    viewer.click("Set up for a projector");
    viewer.press("Escape");
    viewer.quit();
    viewer.start({"--paused"});
    viewer.press("f");
    viewer.move(viewer.at({0, 1}));
    viewer.expect("outcome", "Is born");
    viewer.expect("forecast", "+2 -2");
    CHECK(viewer.find("outcome").min.y >= viewer.find("grid").max.y);
    // Under the pointer, an empty cell stays as light as the paper.
    const Pixel below = viewer.find("origin").at(0.2, 1.75);
    CHECK(viewer.colour_at(below) == 0xFAF7F0);

    viewer.press("ctrl+e");
    viewer.click("Animation");
    viewer.expect("With neighbour counts", "on");
    viewer.expect_part("text", " pixels");
    const Widget save = viewer.find("Save the export");
    CHECK(save.max.y <= save.clip_bottom);
    viewer.click("Close");
    viewer.command("projector");
    viewer.wait_until("the dark look", [&] { return viewer.colour_at({2, 2}) >> 16U < 0x30; });
    viewer.quit();
}

TEST_CASE("in a small window with large text, cards stay over the cells, and out of the tour") {
    LifeViewer viewer{std::vector<std::string>{"--paused"}};
    viewer.resize(960, 600);
    viewer.click("Appearance");
    viewer.click("200%");
    viewer.press("Escape");
    viewer.click("Stamp");
    viewer.settle();
    const Widget grid = viewer.find("grid");
    CHECK(viewer.find("Rotate").min.x > grid.min.x);
    CHECK(viewer.find("Put the stamp away").max.x < grid.max.x);

    viewer.press("F1");
    viewer.click("Tour from help");
    for (const char* const title : {"The rules of Life", "Draw a blinker"}) {
        viewer.expect("guide", title);
        viewer.click("Tour onwards");
    }
    viewer.expect("guide", "Launch a glider");
    CHECK_FALSE(viewer.shows("Rotate"));
    viewer.quit();
}

TEST_CASE("states keep their colours in the window, however far away it is") {
    LifeViewer viewer;
    std::string block = "#CXRLE Pos=-32,-32\nx = 64, y = 64, rule = WireWorld\n";
    for (int row = 0; row < 64; ++row) {
        block += "64C$";
    }
    viewer.open(block + '!');
    const unsigned copper = viewer.colour_at(viewer.at({4, 4}));
    while (viewer.value("zoom") != "1:4") {
        viewer.press("bracketleft");
    }
    viewer.settle();
    viewer.wait_until("copper", [&] { return viewer.colour_at(viewer.at({4, 4})) == copper; });
    viewer.quit();
}

TEST_CASE("a card fits its text again when that changes by itself") {
    LifeViewer viewer{{"--soup", "0.3", "--size", "200x200", "--paused"}};
    viewer.settle();
    const double right = viewer.find("Hide this hint").max.x;
    // The hint is shorter while the census steps the world, and no input follows.
    viewer.press("shift+i");
    viewer.expect("Generation", "6,888");
    viewer.expect("activity", "Paused");
    viewer.wait_until("the hint to fit",
                      [&] { return viewer.find("Hide this hint").max.x == right; });
    viewer.quit();
}

TEST_CASE("a stroke on a running grid stays on show, though its cells have died") {
    LifeViewer viewer;
    const Pixel first = viewer.at({0, 0});
    const Pixel second = viewer.at({1, 0});
    const unsigned empty = viewer.colour_at(first);
    viewer.click("View");
    viewer.click("Fading trails");
    viewer.press("Return");
    viewer.expect_part("text", "Enter pauses");
    viewer.move(first);
    viewer.xdotool({"mousedown", "1"});
    viewer.move(second);
    const tessera::Generation painted = viewer.generation();
    viewer.wait_until("the cells to die", [&] { return viewer.generation() > painted + 3; });
    viewer.expect("Population", "0");
    CHECK(viewer.colour_at(first) != empty);
    viewer.xdotool({"mouseup", "1"});
    viewer.wait_until("the stroke to go", [&] { return viewer.colour_at(first) == empty; });
    viewer.quit();
}

TEST_CASE("Fit frames the main body and then all, and Classic can be left") {
    LifeViewer viewer;
    const auto in_view = [&](tessera::Point cell) {
        const Pixel place = viewer.at(cell);
        const Widget grid = viewer.find("grid");
        return place.x > grid.min.x && place.x < grid.max.x && place.y > grid.min.y &&
               place.y < grid.max.y;
    };
    viewer.open("#CXRLE Pos=0,0\nx = 3, y = 903\n2o$2o899$bo$2bo$3o!");
    viewer.press("f");
    CHECK(in_view({0, 0}));
    CHECK_FALSE(in_view({0, 100}));
    viewer.press("f");
    CHECK((in_view({0, 0}) && in_view({0, 902})));

    viewer.click("View");
    viewer.click("Paper");
    viewer.click("Grid");
    viewer.click("Classic 50x50");
    viewer.expect("comparison", "Equals the reference");
    const Pixel outside{viewer.at({-25, 0}).x - (viewer.at({1, 0}).x - viewer.at({0, 0}).x) / 2 - 2,
                        viewer.at({0, 0}).y};
    viewer.wait_until("a black border", [&] { return viewer.colour_at(outside) == 0; });
    viewer.quit();
    viewer.start();
    viewer.click("Classic 50x50");
    viewer.expect("world", "B3/S23");
    viewer.click("View");
    viewer.expect("Paper", "on");
    viewer.expect("Fading trails", "on");

    viewer.click("Grid");
    viewer.move(viewer.find("engine").centre());
    viewer.expect_part("tooltip", "works out the next generation");
    viewer.quit();
}
