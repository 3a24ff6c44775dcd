#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "support/files.hpp"

TEST_CASE("F1 and the help button list the keys") {
    Viewer viewer;
    viewer.press("F1");
    viewer.click("Keys and mouse");
    viewer.expect_part("text", "Switch tabs");
    viewer.press("Escape");
    CHECK_FALSE(viewer.shows("dialog"));
    viewer.click("Help");
    viewer.expect("dialog", "Help");
    viewer.click("Close");
    viewer.quit();
}

TEST_CASE("names in other scripts are drawn with their own letters") {
    LifeViewer viewer;
    tessera::write_file(viewer.file("Tàu lượn ở đây.rle"), "bo$2bo$3o!");
    tessera::write_file(viewer.file("滑翔机.rle"), "#C 康威生命游戏\nx = 3, y = 3\nbo$2bo$3o!");
    viewer.press("ctrl+o");
    viewer.click("Tàu lượn ở đây.rle");
    viewer.click("滑翔机.rle");
    viewer.click("Accept");
    viewer.click("About");
    viewer.expect_part("text", "康威生命游戏");
    viewer.expect("missing glyphs", "0");

    // Unicode leaves this one unassigned, so no font has it.
    tessera::write_file(viewer.file("\u0ee0.rle"), "o!");
    viewer.press("Escape ctrl+o");
    viewer.expect("missing glyphs", "1");
}

TEST_CASE("the look, the text size and the window's place are remembered") {
    Viewer viewer{{"--panel", "2048"}};
    const auto brightness = [&] { return viewer.colour_at({2, 2}) >> 16U; };
    const auto button_height = [&] {
        return viewer.find("Help").max.y - viewer.find("Help").min.y;
    };
    CHECK(brightness() < 0x30);
    const double usual = button_height();
    viewer.click("Appearance");
    viewer.click("Light");
    viewer.click("125%");
    viewer.resize(1100, 700);
    viewer.xdotool({"windowmove", "--sync", "WINDOW", "70", "50"});
    viewer.press("Escape");
    viewer.quit();
    viewer.start();
    CHECK(brightness() > 0xD0);
    CHECK(button_height() > 1.2 * usual);
    CHECK(viewer.xdotool({"getwindowgeometry", "--shell", "WINDOW"})
              .find("X=70\nY=50\nWIDTH=1100\nHEIGHT=700\n") != std::string::npos);
    viewer.quit();
}

TEST_CASE("the title, notices and tooltips do not outstay what they belong to") {
    Viewer viewer{{"--panel", "2048"}};
    viewer.set_clipboard("nonsense");
    viewer.press("ctrl+v");
    viewer.expect_part("notice", "cannot be played");
    viewer.press("ctrl+3");
    CHECK_FALSE(viewer.shows("notice"));
    CHECK(viewer.xdotool({"getwindowname", "WINDOW"}).starts_with("Slide"));

    viewer.move(viewer.find("New deal").centre());
    viewer.expect_part("tooltip", "Start afresh");
    viewer.click("New deal");
    CHECK_FALSE(viewer.shows("tooltip"));
    viewer.quit();
}
