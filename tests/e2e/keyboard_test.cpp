#include "catch.hpp"
#include "e2e/display.hpp"
#include "e2e/games.hpp"
#include "e2e/life_viewer.hpp"
#include "support/files.hpp"

namespace {

/// Gives the tests' display another keyboard until the end of the scope.
class KeyboardLayout {
public:
    explicit KeyboardLayout(const std::string& name) { REQUIRE(set(name)); }
    ~KeyboardLayout() { set("us"); }
    KeyboardLayout(const KeyboardLayout&) = delete;
    KeyboardLayout& operator=(const KeyboardLayout&) = delete;

private:
    bool set(const std::string& name) {
        use_private_display();
        return Process{{"setxkbmap", name}, folder_ / "output"}.wait() == 0;
    }

    TemporaryFolder folder_;
};

/// X11's numbers for keys, by what a US keyboard has there, so that xdotool cannot pick another.
/// 108 is AltGr, 50 Shift and 37 Ctrl.
struct LayoutCase {
    std::string layout;
    std::string open_bracket;
    std::string close_bracket;
    std::string full_stop;
    std::string letter_a;
    std::string letter_z;
    std::string wasd;
};

double cell_size(LifeViewer& viewer) {
    viewer.settle();
    const Widget cell = viewer.find("origin");
    return cell.max.x - cell.min.x;
}

} // namespace

TEST_CASE("punctuation follows the character typed, and WASD the position, on every layout") {
    const LayoutCase keys =
        GENERATE(LayoutCase{"us", "34", "35", "60", "38", "52", "W A S D"},
                 LayoutCase{"de", "108+17", "108+18", "60", "38", "29", "W A S D"},
                 LayoutCase{"fr", "108+14", "108+20", "50+59", "24", "25", "Z Q S D"},
                 LayoutCase{"us(dvorak)", "20", "21", "26", "38", "61", ", A O E"});
    CAPTURE(keys.layout);
    const KeyboardLayout layout{keys.layout};
    LifeViewer viewer;
    const double size = cell_size(viewer);
    const std::string speed = viewer.value("speed");
    viewer.press(keys.open_bracket);
    CHECK(cell_size(viewer) < size * 0.6);
    viewer.press(keys.close_bracket + ' ' + keys.full_stop);
    CHECK(cell_size(viewer) > size * 0.9);
    CHECK(viewer.value("speed") == speed);
    CHECK(viewer.value("Brush") == "on");
    viewer.click(viewer.at({0, 0}));
    viewer.expect("Population", "4");

    viewer.click("Rule");
    viewer.click("Rule text");
    viewer.press("37+" + keys.letter_a + " BackSpace");
    viewer.expect("Rule text", "");
    viewer.press("37+" + keys.letter_z);
    viewer.expect("Rule text", "B3/S23");

    // Ctrl with the key where Q is, which quits only if it is Q.
    viewer.press(keys.wasd[0] == 'W' ? "Escape 37+12" : "Escape 37+24 37+12");
    viewer.set_clipboard("3x3 free 1 2 3 4 0 5 7 8 6");
    viewer.press("ctrl+v 39 40 25 38");
    viewer.expect("board", "4 1 3 2 0 5 7 8 6");
    viewer.press("F1");
    viewer.click("Keys and mouse");
    viewer.expect_part("text", "Arrows, " + keys.wasd);
}

TEST_CASE("a grid's size is typed with Tab and Enter") {
    LifeViewer viewer{{"--size", "64x64", "--edges", "wrap", "--paused"}};
    viewer.click("Grid");
    viewer.click("Width");
    viewer.press("4 0 9 6 Tab 4 0 9 6");
    viewer.expect_part("text", "The grid is still 64x64.");
    viewer.press("Return");
    viewer.expect_part("world", "4096,4096");
    viewer.expect("activity", "Paused");
    viewer.quit();
}

TEST_CASE("Tab, arrows and Enter work buttons, sliders, lists and the file picker") {
    LifeViewer viewer;
    viewer.tab_to("Step");
    viewer.press("Return space");
    viewer.expect("Generation", "2");
    viewer.press("Right Right");
    viewer.expect("focus", "Speed");
    const std::string speed = viewer.value("speed");
    viewer.press("Left");
    CHECK(viewer.value("speed") != speed);

    viewer.tab_to("Grid");
    viewer.press("Return");
    viewer.tab_to("Edges");
    viewer.press("Return");
    viewer.expect("focus", "Grow");
    viewer.press("Down Return");
    viewer.expect("Edges", "Wrap");
    viewer.expect("focus", "Edges");

    std::filesystem::create_directory(viewer.file("a folder"));
    tessera::write_file(viewer.file("a folder/one.rle"), "o!");
    tessera::write_file(viewer.file("a folder/two.rle"), "2o!");
    viewer.press("ctrl+o Down Return Down Down");
    viewer.expect("File name", "two.rle");
    viewer.press("Return");
    viewer.expect("Population", "2");

    // Escape gives Space back to the grid.
    viewer.press("Tab Escape space");
    CHECK_FALSE(viewer.shows("focus"));
    viewer.expect("Population", "0");
    viewer.quit();
}
