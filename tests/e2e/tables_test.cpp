#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "sketch.hpp"

using namespace tessera;

namespace {

Cells from_corner(const Cells& cells) {
    return cells.translated(-cells.bounds().origin());
}

} // namespace

TEST_CASE("Paste a LifeHistory pattern, mark a cell and copy it back") {
    LifeViewer viewer;
    viewer.set_clipboard("x = 3, y = 2, rule = LifeHistory\n3A$BCB!");
    viewer.press("ctrl+v");
    viewer.expect("world", "LifeHistory");
    viewer.stroke({{0, 0}});
    viewer.press("Escape b");
    viewer.click("marked, dead");
    viewer.stroke({{2, 0}});
    viewer.move(viewer.at({5, 5}));
    viewer.wait_until("the mark is red",
                      [&] { return viewer.colour_at(viewer.at({2, 0})) == 0xE5484D; });
    viewer.press("ctrl+c");
    viewer.wait_until("the marks are copied", [&] {
        return viewer.clipboard().find("rule = LifeHistory\n3A$BCBD!") != std::string::npos;
    });

    viewer.press("shift+h");
    viewer.expect("world", "B3/S23");
    CHECK(from_corner(viewer.copied().cells) == sketch("ooo/.o."));
    viewer.press("ctrl+z");
    viewer.expect("world", "LifeHistory");
    viewer.quit();
    viewer.start({"--paused"});
    viewer.expect("world", "LifeHistory");
    viewer.quit();
}

TEST_CASE("Draw a WireWorld diode and run it") {
    LifeViewer viewer;
    viewer.click("Presets");
    viewer.click("WireWorld");
    viewer.expect("world", "WireWorld");
    viewer.click("wire");
    viewer.stroke({{-5, 0}, {0, 0}});
    viewer.stroke({{0, -1}, {1, -1}});
    viewer.stroke({{0, 1}, {1, 1}});
    viewer.stroke({{2, 0}, {6, 0}});
    viewer.click("electron head");
    viewer.stroke({{-5, 0}});

    viewer.press("w");
    viewer.move(viewer.at({-4, 0}));
    viewer.expect("outcome", "Becomes electron head");
    viewer.expect_part("reason", "3,1,a,i,j,k,l,m,n,1");
    viewer.press("w space space space space space space space space space");
    viewer.settle();
    CHECK(viewer.copied().cells == sketch(".....33/333333.32o33/.....33", {-5, -1}));
    viewer.quit();
}

TEST_CASE("Paste a spreadsheet's grid into Classic 50x50") {
    LifeViewer viewer{{"--classic", "--paused"}};
    viewer.set_clipboard("\t1\t\r\n\t\t1\r\n1\t1\t1\r\n");
    viewer.press("ctrl+v");
    viewer.stroke({{0, 0}});
    viewer.press("Escape");
    const Pattern world = viewer.copied();
    CHECK(world.cells == sketch(glider_sketch, {-1, -1}));
    CHECK(world.grid == Grid::classic());
    viewer.quit();
}

TEST_CASE("Paste a rule file to install it") {
    const TemporaryFolder data;
    LifeViewer viewer{{"--edges", "grow", "--paused"}, {"XDG_DATA_HOME=" + data.path().string()}};
    viewer.set_clipboard(
        "@RULE Ripen\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1002\n");
    viewer.press("ctrl+v");
    viewer.expect("world", "Ripen");
    CHECK(std::filesystem::exists(data / "tessera/rules/Ripen.rule"));
    viewer.quit();
}
