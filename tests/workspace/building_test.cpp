#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "sketch.hpp"
#include "workspace/desk.hpp"

using namespace tessera;

namespace {

constexpr std::string_view glider_and_block = ".o....oo/..o...oo/ooo";

Cells joined(Cells cells, const Cells& more) {
    cells.overlay(more);
    return cells;
}

} // namespace

TEST_CASE("A selection floats over other cells, and is undone as one", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch(glider_and_block)}}};
    Editor& editor = desk->editor();
    const Cells block = sketch("oo/oo", {6, 0});
    editor.select({0, 0, 3, 3});
    for (int nudge = 0; nudge < 6; ++nudge) {
        editor.move_by({1, 0});
    }
    SECTION("It moves on") {
        for (int nudge = 0; nudge < 6; ++nudge) {
            editor.move_by({1, 0});
        }
        CHECK(desk.world().cells == joined(block, sketch(glider_sketch, {12, 0})));
        CHECK(editor.selection_offset() == Point{12, 0});
        desk->undo();
        CHECK(desk.world().cells == sketch(glider_and_block));
        CHECK(editor.selection() == Rect{0, 0, 3, 3});
    }
    SECTION("Cutting it leaves what it covered") {
        std::string text;
        desk->editor().cut([&](std::string rle) { text = std::move(rle); });
        CHECK(desk.world().cells == block);
        CHECK(read_pattern(text, "").pattern.cells == sketch(glider_sketch));
    }
    SECTION("Once it is put down, the two are one") {
        editor.select(editor.selection());
        editor.move_by({0, 10});
        CHECK(desk.world().cells == sketch("oo/ooo/ooo", {6, 10}));
    }
}

TEST_CASE("What has just been pasted floats too", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("oo/oo")}}};
    desk->editor().paste_mode = GENERATE(PasteMode::add, PasteMode::replace, PasteMode::toggle);
    desk->importer().paste("bo$2bo$3o!");
    desk.world();
    desk->editor().press({1, 1});
    desk->editor().move_by({10, 0});
    CHECK(desk.world().cells == joined(sketch("oo/oo"), sketch(glider_sketch, {10, 0})));
}

TEST_CASE("The selection, or all but it, is advanced without the generation", "[threads]") {
    const TemporaryFolder folder;
    const Cells blinker = sketch("ooo", {10, 0});
    Desk desk{folder.path(), action::Start{{joined(blinker, sketch(glider_sketch))}}};
    desk->editor().select({0, 0, 3, 3});
    for (int generation = 0; generation < 4; ++generation) {
        desk->editor().advance();
    }
    const Cells glider = sketch(glider_sketch, {1, 1});
    CHECK(desk.world().cells == joined(blinker, glider));
    CHECK(desk->editor().selection() == Rect{0, 0, 4, 4});
    desk->editor().shrink_selection();
    desk.world();
    CHECK(desk->editor().selection() == Rect{1, 1, 3, 3});
    desk->editor().alter_selection(action::Alter::Kind::advance_outside);
    CHECK(desk.world() == Pattern{joined(sketch("o/o/o", {11, -1}), glider)});
}

TEST_CASE("Cells that may end up in another phase of the rule than the world's get a notice",
          "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("o"), parse_rule("B03/S23").rule}}};
    desk->editor().select({0, 0, 1, 1});
    desk->editor().advance();
    CHECK(desk.world().cells.population() == 9);
    CHECK_THAT(desk.notices(), mentions("multiple of 2"));
    for (const int generation : {4, 5}) {
        desk->importer().paste(
            fmt::format("#CXRLE Gen={}\nx = 1, y = 1, rule = B03/S23\no!", generation));
        desk.world();
        CHECK(desk.notices().empty() == (generation == 4));
    }
}

TEST_CASE("A stamp hangs from a corner, is nudged and is advanced where it is", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{}};
    Editor& editor = desk->editor();
    editor.stamp(sketch(glider_sketch));
    editor.set_grip(Grip::bottom_right);
    editor.point_at({12, 22});
    CHECK(editor.stamp_box() == Rect{10, 20, 3, 3});
    editor.move_by({-1, 0});
    for (int generation = 0; generation < 4; ++generation) {
        editor.advance();
    }
    editor.set_grip(Grip::top_left);
    editor.press({0, 0});
    editor.press({0, 0});
    CHECK(desk.world().cells == joined(sketch(glider_sketch, {10, 21}), sketch(glider_sketch)));
}

TEST_CASE("A selection is inverted, or all around it cleared", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch(glider_and_block)}}};
    desk->editor().select({0, 0, 3, 3});
    desk->editor().alter_selection(action::Alter::Kind::invert);
    CHECK(desk.world().cells == sketch("o.o...oo/oo....oo"));
    desk->editor().alter_selection(action::Alter::Kind::clear_outside);
    CHECK(desk.world().cells == sketch("o.o/oo"));
}

TEST_CASE("A flood fills what is closed, and refuses what is not") {
    const Cells shape = sketch(".ooooo/o..o..o/o.....o/o.ooo.o/.o...o");
    CHECK(flooded(*world_of(shape), {1, 1}, 1) == sketch("/.oo.oo/.ooooo/.o...o"));
    CHECK(flooded(*world_of(shape), {1, 0}, 1) == sketch(".ooooo/...o"));
    CHECK_THROWS_WITH(flooded(*world_of(shape), {3, 4}, 1), mentions("not closed"));
    CHECK_THROWS_WITH(flooded(*world_of(shape), {90, 0}, 1), mentions("not closed"));
    CHECK(flooded(*world_of(sketch("o"), "B3/S23:P4,4"), {-1, -1}, 1).population() == 15);
}

TEST_CASE("Any generation is gone to, set, or made the start", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch(glider_sketch)}}, EngineChoice::hashlife};
    for (const Generation wanted : {4'000'000, 40, 4'000'400}) {
        desk->simulation().go_to(wanted);
        while (desk.world().generation != wanted) {
        }
        CHECK(desk.world().cells == sketch(glider_sketch, {wanted / 4, wanted / 4}));
    }
    const Cells cells = desk.world().cells;
    desk->start_here(7);
    desk->simulation().step(1);
    desk->reset();
    CHECK(desk.world() == Pattern{.cells = cells, .generation = 7});
    desk->simulation().go_to(3);
    CHECK(desk.world().generation == 7);
    CHECK_THAT(desk.notices(), mentions("begins at generation 7"));
    desk->undo();
    CHECK(desk.world().generation == 4'000'400);
}
