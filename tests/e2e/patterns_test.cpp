#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "support/files.hpp"

using namespace tessera;

TEST_CASE("Find a pattern in the library, stamp it twice, and open another under its rule") {
    LifeViewer viewer;
    viewer.click("Patterns");
    viewer.fill("Search", "GOSPER gun");
    viewer.click("Stamp Gosper glider gun");
    viewer.stroke({{0, -7}});
    viewer.stroke({{0, 7}});
    viewer.expect("Population", "72");

    viewer.fill("Search", "highlife");
    viewer.click("Replicator");
    viewer.expect("world", "B36/S23");
    viewer.wait_until("it to run", [&] { return viewer.generation() > 0; });
    viewer.quit();
}

TEST_CASE("The user's own folder is browsed, and remembered") {
    LifeViewer viewer;
    std::filesystem::create_directories(viewer.file("mine/rows"));
    write_file(viewer.file("mine/rows/100%s##five.rle"), "5o!");
    const auto show_folder = [&] {
        viewer.click("Patterns");
        viewer.click("Show");
        viewer.click("My folder");
    };
    show_folder();
    viewer.click("Choose a folder");
    viewer.pick("mine");
    viewer.click("100%s##five");
    viewer.expect("Population", "5");

    viewer.quit();
    viewer.start();
    show_folder();
    viewer.expect("rows", "off");
    viewer.quit();
}
