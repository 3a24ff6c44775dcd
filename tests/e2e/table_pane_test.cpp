#include "catch.hpp"
#include "e2e/life_viewer.hpp"

using namespace tessera;

TEST_CASE("Write a table in the window, see its fault and the line that fires, and undo") {
    LifeViewer viewer;
    viewer.stroke({{0, 0}});
    viewer.press("ctrl+t");
    viewer.set_clipboard("@RULE Mine\n@TABLE\nn_states:3\nneighborhood:oneDimensional\n"
                         "symmetries:none\n0101\n1005");
    viewer.click("Table text");
    viewer.press("ctrl+a ctrl+v");
    viewer.expect_part("error", "Line 7: there is no state 5");
    viewer.press("BackSpace 2 ctrl+Return");
    viewer.expect("world", "Mine");
    viewer.settle();
    viewer.move(viewer.at({1, 0}));
    viewer.expect("marked line", "6");
    viewer.press("space");
    viewer.move(viewer.at({0, 0}));
    viewer.expect("State", "state 2");

    for (const char* const line : {"2 0 1 0", "2 0 0 0"}) {
        viewer.click("Table text");
        viewer.press(std::string{"ctrl+End "} + line + " ctrl+Return");
        viewer.wait_until("it to apply", [&] { return viewer.shows("text", "Ctrl+T scrolls"); });
        viewer.settle();
    }
    viewer.expect("marked line", "8");
    viewer.press("ctrl+z");
    viewer.wait_until("the last text", [&] { return !viewer.shows("Table text", "2000"); });
    viewer.expect_part("Table text", "2010");
    viewer.quit();
}
