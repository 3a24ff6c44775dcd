#include "catch.hpp"
#include "e2e/life_viewer.hpp"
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
