#include "catch.hpp"
#include "e2e/life_viewer.hpp"

using namespace tessera;

TEST_CASE("a lesson has its card and a label to drag, and travels as a link") {
    LifeViewer viewer;
    viewer.open("#C Where will it go?\n#C [[ ZOOM 20 LABEL 1 -4 20 \"a glider\" ]]\n"
                "x = 3, y = 3\nbo$2bo$3o!");
    viewer.expect_part("text", "Where will it go?");
    viewer.settle();
    viewer.drag({viewer.at({1, -4}), viewer.at({3, -5}), viewer.at({6, -6})});
    viewer.settle();
    CHECK(viewer.find("label").centre().x == Approx(viewer.at({6, -6}).x).margin(2));
    viewer.expect("Population", "5");

    viewer.press("ctrl+l");
    viewer.wait_until("a link", [&] { return viewer.clipboard().starts_with("#z="); });
    viewer.press("ctrl+n ctrl+2 ctrl+v");
    viewer.expect("tab", "Life");
    viewer.expect("label", "a glider");
    viewer.quit();
}
