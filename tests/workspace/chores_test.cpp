#include "catch.hpp"

#include "render/state_colours.hpp"
#include "sketch.hpp"
#include "workspace/building/chores.hpp"
#include "workspace/building/colouring.hpp"
#include "workspace/building/finder.hpp"
#include "workspace/building/lettering.hpp"
#include "workspace/desk.hpp"

using namespace tessera;

namespace {

Cells cells_after(const Cells& cells, Generation count) {
    const auto engine = world_of(cells);
    engine->step(count);
    return engine->read(everywhere);
}

Cells side_by_side(std::initializer_list<Cells> parts) {
    Cells all;
    for (const Cells& part : parts) {
        all.overlay(part);
    }
    return all;
}

} // namespace

TEST_CASE("Tiles keep the selection's margins, and are undone as one", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("oo.o")}}};
    desk->editor().select({0, 0, 3, 2});
    CHECK_THROWS_WITH(tile_selection(*desk, 0, 2), mentions("at least 1"));
    tile_selection(*desk, 5, 3);
    CHECK(desk.world().cells == sketch("oo.oo.oo.oo.oo//oo.oo.oo.oo.oo//oo.oo.oo.oo.oo"));
    CHECK(desk->editor().selection() == Rect{0, 0, 15, 6});
    desk->undo();
    CHECK(desk.world().cells == sketch("oo.o"));
}

TEST_CASE("A selection becomes a torus of its size", "[threads]") {
    const TemporaryFolder folder;
    const Pattern start{sketch("o..o//.o....o", {20, 30})};
    Desk desk{folder.path(), action::Start{start}};
    desk->editor().select({20, 30, 4, 3});
    make_torus_of_selection(*desk);
    CHECK(desk.world() == Pattern{sketch("o..o//.o", {-2, -1}), {}, Grid::torus(4, 3)});
    desk->undo();
    CHECK(desk.world() == start);
}

TEST_CASE("One state is replaced by another, in the selection or everywhere", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("12.21"), parse_rule("B2/S/C4").rule}}};
    CHECK_THROWS_WITH(replace_state(*desk, 1, 4), mentions("from 0 to 3"));
    CHECK_THROWS_WITH(replace_state(*desk, 0, 1), mentions("select"));
    replace_state(*desk, 2, 3);
    CHECK(desk.world().cells == sketch("13.31"));
    desk->editor().select({0, 0, 3, 1});
    replace_state(*desk, 0, 2);
    replace_state(*desk, 1, 0);
    CHECK(desk.world().cells == sketch(".3231"));
}

TEST_CASE("A state's colour is changed alone, saved in the file, and forgotten", "[threads]") {
    const TemporaryFolder folder;
    const char* const rule = GENERATE("B2/S/C4", "WireWorld");
    Desk desk{folder.path(), action::Start{{sketch("123"), parse_rule(rule).rule}}};
    const auto shown = [&] {
        desk.world();
        const StateColours colours{desk->status().rule, *desk->settings().style.palette};
        return std::array{colours.of_state(0), colours.of_state(2), colours.of_state(3)};
    };
    const std::array before = shown();
    const std::array after{before[0], Colour::hex(0x123456), before[2]};
    set_state_colour(*desk, 2, after[1]);
    CHECK(shown() == after);
    desk->save(folder / "coloured.rle");
    forget_state_colours(*desk);
    CHECK(shown() == before);
    desk->importer().open(folder / "coloured.rle");
    CHECK(shown() == after);
    desk->editor().select({0, 0, 3, 1});
    SECTION("after Clear") {
        desk->clear();
    }
    SECTION("after Random") {
        desk->fill_at_random();
    }
    SECTION("after the last cell is deleted") {
        desk->editor().clear_selection();
    }
    CHECK(shown() == after);
    CHECK(desk.world().description.name.empty());
}

TEST_CASE("Text is written in cells") {
    CHECK(lettering("Hi !", 1) ==
          sketch("o.o.ooo....o/o.o..o.....o/ooo..o.....o/o.o..o/o.o.ooo....o"));
    CHECK(lettering("_", 2) == sketch("////222"));
    CHECK_THROWS_WITH(lettering("né", 1), mentions("é"));
    CHECK_THROWS_WITH(lettering(" ", 1), mentions("type some"));
}

TEST_CASE("Named views are kept with their document, and visited in turn", "[threads]") {
    const TemporaryFolder folder;
    const Camera::Pose gun{{{500, -7}}, 4};
    const Camera::Pose eater{{{-3, 9}}, 16};
    {
        Desk desk{folder.path(), action::Start{{sketch("oo/oo")}}};
        for (const auto& [name, pose] : {std::pair{"Gun", eater}, {"Eater", eater}, {"Gun", gun}}) {
            desk->navigator().steer_to(pose);
            keep_view(*desk, name);
        }
    }
    Desk desk{folder.path()};
    desk->navigator().steer_to({});
    for (const Camera::Pose& pose : {gun, eater, gun}) {
        go_to_next_view(*desk);
        CHECK(desk->camera().goal() == pose);
    }
    forget_view(*desk, "Gun");
    desk.world();
    CHECK(desk->document().views == std::vector<NamedView>{{"Eater", eater}});
}

TEST_CASE("Copies are found in every phase and orientation, but not where cells touch them") {
    const Cells glider = sketch(glider_sketch);
    Cells gliders;
    Point place{-70, 62};
    for (Generation phase = 0; phase < 4; ++phase) {
        for (const Orientation& orientation : orientations_of(square_lattice)) {
            cells_after(glider, phase).for_each_cell([&](Point cell, State) {
                gliders.set(place + orientation(cell), 1);
            });
            place.x += 11;
        }
    }
    const Cells decoys = sketch(".o....oo/..o...oo/ooo/...o", {0, 100});
    const Copies copies{glider, {side_by_side({gliders, decoys})}};
    CHECK(copies.size() == 32);
    CHECK(copies.cells() == gliders);
    CHECK(copies.replaced_by(glider.translated({9, 9})) == gliders);
}

TEST_CASE("Copies are found by their states, and across the edge of a torus") {
    const Pattern world{sketch("2..12..21..11..1", {-8, 0}), parse_rule("B2/S/C3").rule,
                        Grid::torus(16, 8)};
    CHECK(Copies{sketch("12"), world}.cells() == sketch("2..12..21......1", {-8, 0}));
}

TEST_CASE("A search for copies stops when it is told to") {
    const Cells block = sketch("oo/oo");
    const Pattern world{side_by_side({block, block.translated({640, 0})})};
    CHECK(Copies{block, world}.size() == 2);
    CHECK(Copies{block, world, [](double done) { return done < 0.5; }}.size() == 1);
}

TEST_CASE("Found copies are replaced in one step of undo, and go when the world changes",
          "[threads]") {
    const TemporaryFolder folder;
    const Cells start = sketch(".......o/ooo....o...oo/.......o...oo");
    Desk desk{folder.path(), action::Start{{start}}};
    Finder finder{*desk};
    const auto find = [&] {
        desk->editor().select({0, 0, 4, 3});
        finder.start();
        desk.until([&] {
            finder.update();
            return !finder.progress();
        });
        REQUIRE(finder.copies() != nullptr);
    };
    find();
    finder.visit(-1);
    CHECK(desk->editor().selection() == Rect{0, 1, 3, 1});
    finder.replace_by(sketch("o.o"));
    CHECK(desk.world().cells == sketch(".......o/o.o........oo/.......o...oo"));
    desk->undo();
    CHECK(desk.world().cells == start);

    find();
    desk->step(1);
    desk.world();
    finder.update();
    CHECK(finder.copies() == nullptr);
}
