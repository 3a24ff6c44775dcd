#include "catch.hpp"

#include "sketch.hpp"
#include "workspace/desk.hpp"

using namespace tessera;

TEST_CASE("The sides of a selection are within reach, and leave its middle free") {
    const Rect box{0, 0, 10, 4};
    CHECK(sides_at(box, {{10, 2}, {0.3, 0}}, 10) == Point{1, 0});
    CHECK(sides_at(box, {{-1, 3}, {0.9, 0.9}}, 10) == Point{-1, 1});
    CHECK(sides_at(box, {{11, 2}}, 10) == Point{});
    CHECK(sides_at(box, {{5, 2}}, 0.5) == Point{});
}

TEST_CASE("A selection is resized by its sides, and extended with Shift", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("ooo")}}};
    Editor& editor = desk->editor();
    editor.use(Tool::select);
    editor.select({0, 0, 3, 3});
    editor.press_sides({3, 1}, {1, 0});
    editor.drag(std::array{Point{7, 50}});
    CHECK(editor.selection() == Rect{0, 0, 7, 3});
    editor.drag(std::array{Point{-1, 0}});
    editor.release();
    CHECK(editor.selection() == Rect{-2, 0, 3, 3});

    editor.shifted = true;
    editor.press({5, -4});
    CHECK(editor.selection() == Rect{-2, -4, 8, 7});
    editor.drag(std::array{Point{4, -3}});
    editor.release();
    CHECK(editor.selection() == Rect{-2, -3, 7, 6});
    CHECK(desk.world().cells == sketch("ooo"));
}

TEST_CASE("A drag that leaves the view scrolls it that way", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path()};
    Navigator& navigator = desk->navigator();
    navigator.move_camera({400, 300}, 1, 0);
    const Place before = desk->camera().pose().centre;
    CHECK_FALSE(navigator.scroll_towards({200, 100}, 0.1));
    CHECK(navigator.scroll_towards({450, 100}, 0.1));
    CHECK((desk->camera().pose().centre - before).x > 0);
    CHECK((desk->camera().pose().centre - before).y == 0);
}

TEST_CASE("With Shift a line snaps to 45 degrees, and it always has its length", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{}};
    Editor& editor = desk->editor();
    editor.use(Tool::line);
    editor.press({0, 0});
    editor.drag(std::array{Point{-9, 2}});
    CHECK_THAT(editor.shape_size(), mentions("10 × 3"));
    editor.shifted = true;
    CHECK(editor.shape_size() == "10 cells");
    editor.drag(std::array{Point{-3, 2}});
    editor.release();
    CHECK(desk.world().cells == sketch("...o/..o/.o/o", {-3, 0}));
}

TEST_CASE("A rewound spaceship comes back to where it was, also from a saved history",
          "[threads]") {
    const TemporaryFolder folder;
    const Cells glider = sketch(glider_sketch);
    Cells rewound;
    {
        Desk desk{folder.path(), action::Start{{glider}}};
        desk->editor().select({0, 0, 3, 3});
        desk->editor().rewind(1);
        desk->editor().rewind(42);
        rewound = desk.world().cells;
        CHECK(desk->editor().selection() == rewound.bounds());
        desk->undo();
        CHECK(desk.world().cells == glider);
    }
    Desk desk{folder.path()};
    desk->redo();
    CHECK(desk.world().cells == rewound);
    const auto engine = world_of(rewound);
    engine->step(43);
    CHECK(engine->read(everywhere) == glider);
}

TEST_CASE("A stamp is rewound, and cells that do not repeat are not", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("oo/o")}}};
    Editor& editor = desk->editor();
    editor.select({0, 0, 2, 2});
    editor.rewind(1);
    CHECK(desk.world().cells == sketch("oo/o"));
    CHECK_THAT(desk.notices(), mentions("do not repeat"));

    editor.stamp(sketch("ooo"));
    editor.rewind(3);
    CHECK(editor.stamp_cells() == sketch("o/o/o", {0, -1}));
    CHECK(editor.stamp_phase() == -3);
}

TEST_CASE("The eyedropper takes a cell's state, and gives way to the tool before", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("3"), parse_rule("B2/S/C5").rule}}};
    Editor& editor = desk->editor();
    editor.use(Tool::line);
    editor.use(Tool::eyedropper);
    editor.press({0, 0});
    editor.release();
    CHECK(desk.world().cells == sketch("3"));
    CHECK(editor.state() == 3);
    CHECK(editor.tool() == Tool::line);
    editor.choose_state(9);
    CHECK(editor.state() == 4);
}
