#include "catch.hpp"
#include "e2e/viewer.hpp"

TEST_CASE("F1 and the help button list the keys") {
    Viewer viewer;
    viewer.press("F1");
    viewer.expect_part("text", "Switch tabs");
    viewer.press("Escape");
    CHECK_FALSE(viewer.shows("dialog"));
    viewer.click("Help");
    viewer.expect("dialog", "Keys and mouse");
    viewer.click("Close");
    viewer.quit();
}
