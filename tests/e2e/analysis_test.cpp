#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "formats/pattern_file.hpp"
#include "rules/rule_text.hpp"
#include "support/files.hpp"

using namespace tessera;

TEST_CASE("Select a spaceship beside a block, and identify it") {
    LifeViewer viewer;
    viewer.open("#CXRLE Pos=0,0\nx = 10, y = 3\nbo6b2o$2bo5b2o$3o!");
    viewer.press("s");
    viewer.stroke({{-1, -1}, {3, 3}});
    viewer.click("Analysis");
    viewer.click("Identify");
    viewer.expect("Kind", "spaceship");
    viewer.expect("Period", "4");
    viewer.expect("Speed", "c/4 diagonal");
    viewer.click("Copy the apgcode");
    CHECK(viewer.clipboard() == "xq4_153");
    viewer.click("Copy Min. rule");
    CHECK(viewer.clipboard() == "B3aijn/S2ae3jnr");

    // Together they never repeat, since one leaves the other behind.
    viewer.press("Escape i");
    viewer.expect("Kind", "unknown");
    viewer.quit();
}

TEST_CASE("The inspector explains a cell and marks the changes, and the graph saves its numbers") {
    LifeViewer viewer;
    viewer.stroke({{0, 0}, {3, 0}});
    viewer.click("Analysis");
    viewer.click("Explain the cell I point at");
    viewer.move(viewer.at({0, 0}));
    viewer.expect("outcome", "Dies");
    viewer.expect("reason", "It has 1 live neighbour. Survival needs 2 or 3.");
    viewer.move(viewer.at({1, 1}));
    viewer.expect("outcome", "Is born");
    viewer.press("m");
    viewer.expect("forecast", "+4 -2");

    viewer.press("space");
    viewer.expect("outcome", "Survives");
    viewer.expect("population graph", "6 cells at generation 1");
    viewer.move(viewer.find("population graph").at(0.1, 0.5));
    viewer.expect("population graph", "4 cells at generation 0");
    viewer.click("Save as CSV");
    viewer.pick("counts");
    viewer.expect_part("notice", "Saved counts.csv");
    CHECK(read_file(viewer.file("counts.csv"), 1000) == "generation,population\n0,4\n1,6\n");
    viewer.quit();
}

TEST_CASE("An Identify result stays while its pattern runs, and goes when that is edited") {
    LifeViewer viewer;
    viewer.open("x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!");
    viewer.press("i");
    viewer.expect("Name", "glider");
    viewer.press("space");
    viewer.settle();
    CHECK(viewer.shows("Name"));
    viewer.stroke({{6, 0}, {6, 1}});
    viewer.wait_until("the result goes", [&] { return !viewer.shows("Name"); });

    viewer.open("3o!");
    viewer.press("i");
    viewer.expect("Name", "blinker");
    viewer.open("2o$2o!");
    viewer.wait_until("the result goes", [&] { return !viewer.shows("Name"); });
    viewer.quit();
}

TEST_CASE("The census lists, finds, labels and stamps the objects") {
    LifeViewer viewer;
    viewer.open("b2o$2o$bo!");
    viewer.click("Analysis");
    viewer.click("Census");
    viewer.click("Count the objects");
    viewer.expect("xq4_153", "glider: 6");
    viewer.expect("xs7_2596", "loaf: 1");
    viewer.settle();
    CHECK(viewer.generation() >= 1103);

    viewer.click("xs7_2596");
    viewer.settle();
    viewer.press("ctrl+c");
    viewer.wait_until("the loaf is copied", [&] { return !viewer.clipboard().empty(); });
    CHECK(read_pattern(viewer.clipboard(), "copied").pattern.cells.population() == 7);
    viewer.click("Label the objects");
    viewer.wait_until("the loaf is labelled", [&] { return viewer.shows("label loaf"); });

    viewer.click("Stamp xs7_2596");
    viewer.click(viewer.find("label loaf").at(0.5, -8));
    viewer.wait_until("the census goes", [&] { return !viewer.shows("xs7_2596"); });
    viewer.quit();
}

TEST_CASE(
    "Search HighLife, open the soup of a find, see it in the census, and go on after a quit") {
    LifeViewer viewer{{"--rule", "HighLife", "--edges", "grow", "--paused"}};
    viewer.click("Analysis");
    viewer.click("Search");
    viewer.fill("Seed", "tessera");
    viewer.fill("How many", "200");
    viewer.click("Search soups");
    viewer.expect("Soups searched", "200");
    viewer.expect("xs6_39c", "aircraft carrier: 1");
    viewer.click("xs6_39c");
    viewer.expect_part("notice", "Opened soup");
    viewer.settle();
    CHECK(viewer.copied().rule == parse_rule("B36/S23").rule);

    viewer.press("shift+i");
    viewer.expect("Census", "on");
    viewer.expect("xs6_39c", "aircraft carrier: 1");
    viewer.quit();

    viewer.start();
    viewer.click("Search");
    viewer.expect("Soups searched", "200");
    viewer.fill("How many", "300");
    viewer.click("Search soups");
    viewer.expect("Soups searched", "300");
    viewer.expect("Seed", "tessera");

    viewer.fill("Seed", "another");
    viewer.fill("How many", "5");
    viewer.click("Search soups");
    viewer.expect("Soups searched", "5");
    viewer.click("All searches");
    viewer.click("B36/S23, C1, seed \"tessera\"");
    viewer.expect("Soups searched", "300");
    viewer.quit();
}

TEST_CASE("A random fill can be symmetric") {
    LifeViewer viewer;
    viewer.click("Grid");
    viewer.click("Symmetry");
    viewer.click("C2_4");
    viewer.click("Fill");
    viewer.settle();
    const Cells cells = viewer.copied().cells;
    const Rect bounds = cells.bounds();
    Cells turned;
    cells.for_each_cell([&](Point cell, State state) {
        turned.set(bounds.origin() + Point{bounds.right() - 1, bounds.bottom() - 1} - cell, state);
    });
    CHECK(cells.population() > 100);
    CHECK(turned == cells);
    viewer.quit();
}
