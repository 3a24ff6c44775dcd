#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "support/files.hpp"

using namespace tessera;

TEST_CASE("A script asks in a dialog, hears clicks and keys, and is stopped by Esc") {
    LifeViewer viewer;
    write_file(viewer.file("dots.lua"), R"(local g = golly()
        local row = g.getstring('Which row?', '0')
        g.show('click')
        repeat
            local event = g.getevent()
            local x = event:match('click (%S+) %S+ left none')
            if x then g.setcell(x, row, 1) g.update() end
        until event == 'key > none'
        g.show('looping')
        while true do end)");
    viewer.press("ctrl+shift+j");
    viewer.pick("dots.lua");
    viewer.expect("dialog", "From the script");
    viewer.type("Answer", "7");
    viewer.press("Return");
    viewer.expect("script shows", "click");
    viewer.click(viewer.at({2, 1}));
    viewer.click(viewer.at({4, -1}));
    viewer.expect("Population", "2");
    viewer.press("greater");
    viewer.expect("script shows", "looping");
    viewer.press("Escape");
    viewer.expect("script", "none");
    CHECK(viewer.saved().cells.bounds() == Rect{2, 7, 3, 1});

    viewer.press("ctrl+z");
    viewer.expect("Population", "0");
    viewer.command("run dots");
    viewer.expect("dialog", "From the script");
    viewer.press("Escape");
    viewer.expect("script", "none");
    viewer.quit();
}

TEST_CASE("A pasted script waits to be allowed, and the console runs a line") {
    LifeViewer viewer;
    viewer.set_clipboard("golly().putcells({0,0, 1,0, 2,0})");
    viewer.press("ctrl+v");
    viewer.expect("dialog", "Run this script?");
    viewer.expect("Population", "0");
    viewer.click("Run it");
    viewer.expect("Population", "3");

    viewer.press("ctrl+j");
    viewer.expect("console typing", "yes");
    viewer.type("Lua", "g.setcell(5, 5, 1)");
    viewer.press("Return");
    viewer.expect("Population", "4");
    viewer.expect("console typing", "yes");
    viewer.press("Escape");
    viewer.quit();
}
