#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "render/photo.hpp"
#include "sketch.hpp"
#include "support/files.hpp"
#include "workspace/desk.hpp"
#include "workspace/models/export_model.hpp"

using namespace tessera;

namespace {

/// Draws frames of an 800x600 view with these cards, until the camera is at rest.
void show_with_cards(Desk& desk, const std::vector<ViewBox>& cards = {}) {
    desk.world();
    for (bool moving = true; moving;) {
        for (const ViewBox& card : cards) {
            desk->navigator().keep_clear_of(card);
        }
        moving = desk->navigator().move_camera({800, 600}, 1, 0.1);
    }
}

ViewBox pattern_on_screen(Desk& desk) {
    const Rect box = desk->status().statistics.bounds;
    return {desk->camera().to_pixel({box.origin()}),
            desk->camera().to_pixel({{box.right(), box.bottom()}})};
}

} // namespace

TEST_CASE("A fitted pattern keeps clear of the cards", "[threads]") {
    const TemporaryFolder folder;
    Cells corners = sketch("o");
    corners.set(GENERATE(Point{150, 110}, Point{20, 140}, Point{150, 9}), 1);
    Desk desk{folder.path(), action::Start{{corners}}};
    std::vector<ViewBox> cards{{{200, 10}, {600, 70}}, {{620, 540}, {790, 590}}};
    const auto require_clear = [&] {
        show_with_cards(desk, cards);
        const ViewBox seen = pattern_on_screen(desk);
        CHECK((seen.min.x > 0 && seen.min.y > 0 && seen.max.x < 800 && seen.max.y < 600));
        CHECK(std::max(seen.size().x, seen.size().y) > 350);
        CHECK(std::ranges::none_of(cards, [&](const auto& card) { return card.overlaps(seen); }));
    };
    require_clear();

    SECTION("and of one that comes after Fit") {
        desk->navigator().fit();
        require_clear();
        cards.push_back({{640, 280}, {790, 530}});
        require_clear();
    }
    SECTION("and not of where they were before the window grew") {
        desk->navigator().keep_clear_of({{300, 280}, {500, 320}});
        desk->navigator().move_camera({801, 600}, 1, 0.1);
        desk->navigator().glide_to_fit({0, 0, 2, 2});
        desk->navigator().move_camera({801, 600}, 1, 0.1);
        CHECK(desk->camera().goal().centre == Place{{1, 1}});
    }
    SECTION("and stays in the middle, left to right, beside one in a corner") {
        desk->navigator().frame(Rect::centred(10, 10), 100);
        show_with_cards(desk, {cards.back()});
        CHECK(desk->camera().to_pixel({}).x == 400);
    }
    SECTION("but stays still when a card goes, and under a tool") {
        const Camera::Pose before = desk->camera().pose();
        show_with_cards(desk);
        desk->editor().select({0, 0, 2, 2});
        show_with_cards(desk, {{{0, 0}, {800, 320}}});
        CHECK(desk->camera().pose() == before);
    }
}

TEST_CASE("The zoom keys stop at 1:1 and the powers of two", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path()};
    const auto after = [&](double zoom, std::initializer_list<int> ways) {
        desk->navigator().steer_to({{}, zoom});
        std::ranges::for_each(ways, [&](int way) { desk->navigator().zoom_a_step(way); });
        return desk->camera().goal().zoom;
    };
    CHECK(after(14, {1}) == 16);
    CHECK(after(14, {-1}) == 8);
    CHECK(after(1 / 1.8, {1}) == 1);
    CHECK(after(1.3, {-1, -1}) == 0.5);
    CHECK(after(100, {1, 1}) == 128);
}

TEST_CASE("A new document is close enough to paint on, however large its grid", "[threads]") {
    const TemporaryFolder folder;
    const Coordinate side = GENERATE(50, 300, 1024);
    Desk desk{folder.path(), action::Start{{sketch("o"), {}, Grid::torus(side, side)}}};
    desk->new_document();
    show_with_cards(desk);
    CHECK(desk->camera().pose().zoom >= 8);
}

TEST_CASE("An export says its size, and can show counts and marks", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("ooo"), {}, Grid::plane(8, 4)}}};
    ExportModel model{*desk, [] { return CellPast{}; }};
    model.part = ExportModel::Part::pattern;
    model.size = ExportModel::Size::exact;
    model.cell_size = 40;
    const auto saved_pixels = [&](Colour colour) {
        model.save(folder / "cells.png");
        desk.world();
        const Photo photo = decode_png(read_file(folder / "cells.png", 1'000'000), 1000);
        CHECK(model.size_in_pixels() == fmt::format("{} × {} pixels", photo.width, photo.height));
        int count = 0;
        for (std::size_t at = 0; at < photo.bytes.size(); at += 4) {
            count +=
                Colour{photo.bytes[at], photo.bytes[at + 1], photo.bytes[at + 2]} == colour ? 1 : 0;
        }
        return count;
    };
    CHECK(saved_pixels(birth_mark_colour) == 0);
    model.marks = true;
    const int alone = saved_pixels(birth_mark_colour);
    model.counts = true;
    const int beside_counts = saved_pixels(birth_mark_colour);
    CHECK((beside_counts > 0 && beside_counts < alone));
    CHECK(saved_pixels(death_mark_colour) > 0);
    model.cell_size = 4;
    CHECK_THAT(model.size_in_pixels(), mentions("too small for counts"));
}

TEST_CASE("A click on a live cell erases it, and a drag from one paints", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("12"), parse_rule("B2/S/C3").rule}}};
    const auto after_stroke = [&](const std::vector<Point>& path) {
        desk->editor().press(path.front());
        desk->editor().drag(path);
        desk->editor().release();
        return desk.world().cells;
    };
    CHECK(after_stroke({{0, 0}}) == sketch(".2"));
    desk->undo();
    CHECK(desk.world().cells == sketch("12"));
    CHECK(after_stroke({{1, 0}}) == sketch("11"));
    CHECK(after_stroke({{1, 0}, {2, 0}, {1, 0}}) == sketch("111"));
    desk->editor().pen.size = 2;
    CHECK(after_stroke({{1, 0}}).at({1, 0}) == 1);
}

TEST_CASE("Reset offers to keep the rule that it takes back", "[threads]") {
    const TemporaryFolder folder;
    const auto table = [](std::string_view transition) {
        return read_pattern(
                   fmt::format("x = 1, y = 1, rule = Mine\nA!\n@RULE Mine\n@TABLE\nn_states:3\n"
                               "neighborhood:vonNeumann\nsymmetries:none\n{}\n",
                               transition),
                   "mine")
            .pattern.rule;
    };
    const bool of_table = GENERATE(false, true);
    const Rule first = of_table ? table("1,0,0,0,0,2") : Rule{};
    const Rule later = of_table ? table("1,0,0,0,0,0") : parse_rule("B36/S23").rule;
    Desk desk{folder.path(), action::Start{{sketch("ooo"), first}}};
    desk->step(2);
    desk->reset();
    desk.world();
    CHECK(desk.notices().empty());

    desk->step(2);
    desk->set_rule(later);
    desk->reset();
    CHECK(desk.world().rule == first);
    const std::vector<Notice> notices = desk->notices().take();
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].offer == (of_table ? "Keep the newer version" : "Keep B36/S23"));
    notices[0].accept();
    desk->step(2);
    desk->reset();
    CHECK(desk.world() == Pattern{sketch("ooo"), later});
}

TEST_CASE("Leaving Classic 50x50 brings back the rule, after a restart too", "[threads]") {
    const TemporaryFolder folder;
    const Pattern start{sketch("ooo"), parse_rule("B36/S23").rule, Grid::torus(80, 60)};
    {
        Desk desk{folder.path(), action::Start{start}};
        desk->go_classic();
        CHECK(desk.world().rule == Rule{});
    }
    Desk desk{folder.path()};
    desk->leave_classic();
    CHECK(desk.world() == start);
    desk->undo();
    CHECK(desk.world() == Pattern{start.cells, {}, Grid::classic()});
}

TEST_CASE("Going to a generation says when it replays a later edit", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("ooo")}}};
    desk->step(10);
    desk->perform(action::Paste{sketch("oo/oo", {9, 9})});
    desk->go_to(2);
    desk->go_to(8);
    desk.world();
    CHECK(desk.notices().empty());
    desk->go_to(20);
    CHECK(desk.world().cells.population() == 7);
    CHECK_THAT(desk.notices(), mentions("replayed"));
}
