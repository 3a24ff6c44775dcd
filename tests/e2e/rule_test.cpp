#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "rules/presets.hpp"
#include "sketch.hpp"

using namespace tessera;

namespace {

void type_rule(LifeViewer& viewer, const std::string& rule) {
    viewer.fill("Rule text", rule);
    viewer.press("Return");
}

} // namespace

TEST_CASE("Edit a rule by its text, counts, shapes and states, and paint a fading cell") {
    LifeViewer viewer;
    type_rule(viewer, "B39/S23");
    viewer.expect_part("error", "at most 8 neighbours");
    viewer.expect("world", "B3/S23");
    type_rule(viewer, "highlife:T40,30");
    viewer.expect("world", "B36/S23:T40,30");

    viewer.click("Birth 6");
    viewer.click("Neighbourhood shapes");
    viewer.click("Survive 2i");
    viewer.expect("Rule text", "B3/S2-i3");
    viewer.click("Survive 2");
    viewer.expect("Rule text", "B3/S23");
    viewer.click("Neighbourhood shapes");

    // One drag passes through many rules, and is undone in one step.
    const Widget states = viewer.find("States");
    viewer.drag({states.at(0.1, 0.5), states.at(0.5, 0.5), states.at(0.99, 0.5)});
    viewer.expect("world", "B3/S23/256:T40,30");
    viewer.expect("Birth 0", "disabled");
    viewer.press("ctrl+z");
    viewer.expect("world", "B3/S23:T40,30");

    type_rule(viewer, "B2/S/4");
    viewer.click("State picker");
    viewer.stroke({{3, 3}});
    CHECK(viewer.copied().cells == sketch("2", {3, 3}));
    viewer.quit();
}

TEST_CASE("A preset keeps the user's cells, and its showcase opens beside them") {
    LifeViewer viewer;
    viewer.stroke({{0, 0}, {2, 0}});
    viewer.click("Presets");
    viewer.click("Maze");
    viewer.expect("world", "B3/S12345");
    viewer.expect("Population", "3");

    viewer.click("Show me");
    viewer.expect("world", "B3/S12345:T240,160");
    viewer.click("Presets");
    viewer.click("Majority");
    viewer.expect("world", "R4,C0,M1,S41..81,B41..80,NM:T384,256");
    viewer.click("Random rule");
    viewer.expect_part("Rule text", "R4,C0,M1,S");
    viewer.click("Pause");
    viewer.settle();
    CHECK(find_preset(viewer.copied().rule) == nullptr);

    viewer.click("Document Untitled *");
    viewer.expect("world", "B3/S12345");
    CHECK(viewer.copied().cells == sketch("ooo"));
    viewer.quit();
}

TEST_CASE("The explorer shows nearby rules at work, and hands one to the document") {
    LifeViewer viewer;
    viewer.stroke({{0, 0}, {2, 0}});
    viewer.click("Explore nearby rules");
    viewer.press("Return");
    viewer.expect("Born with 2 too", "Explodes");
    viewer.expect("Dies with 2", "Dies");
    // The tiles are drawn past Dear ImGui, so only the screen shows that they are in their places.
    viewer.wait_until("the soup to die out", [&] {
        viewer.press("space space space space space space space space");
        return viewer.colour_at(viewer.find("Dies with 2").at(0.5, 0.4)) == 0x0B1020;
    });
    CHECK(viewer.colour_at(viewer.find("Born with 1 too").at(0.5, 0.4)) != 0x0B1020);

    viewer.click("Born with 6 too");
    viewer.click("Born with 8 too");
    viewer.expect("explored rule", "B368/S23");
    viewer.press("BackSpace");
    viewer.click("Use this rule");
    viewer.expect("world", "B36/S23");
    CHECK(viewer.copied().cells == sketch("ooo"));
    viewer.quit();
}
