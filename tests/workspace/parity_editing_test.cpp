#include "analysis/cell_explanation.hpp"
#include "analysis/identify.hpp"
#include "automaton/parity.hpp"
#include "automaton/reference_engine.hpp"
#include "automaton/soup.hpp"
#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "sketch.hpp"
#include "workspace/building/chores.hpp"
#include "workspace/building/copies.hpp"
#include "workspace/desk.hpp"
#include "workspace/models/rule_editor.hpp"

using namespace tessera;

namespace {

constexpr const char* billiards = "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15";
constexpr const char* critters = "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0";
constexpr const char* triangles = "B456/S345L";

Pattern soup_under(std::string_view text, const Rect& box, Generation generation = 0) {
    const auto [rule, grid] = parse_rule(text);
    return {soup_cells({0.45, 4}, box, rule), rule, grid.value_or(Grid{}), generation};
}

std::unique_ptr<Engine> run_for(const Pattern& start, Generation count) {
    auto engine = make_reference_engine();
    engine->load(start);
    engine->step(count);
    return engine;
}

/// The cells five generations on, wherever they are.
Cells future_shape(const Pattern& start) {
    const Cells cells = run_for(start, 5)->read(everywhere);
    REQUIRE_FALSE(cells.empty());
    return cells.translated(-cells.bounds().origin());
}

} // namespace

TEST_CASE("Turned triangles and blocks have the same future, turned", "[parity]") {
    const Rule rule = parse_rule(GENERATE(billiards, triangles)).rule;
    const Turn turn = turn_under(
        rule, GENERATE(Turn::clockwise, Turn::anticlockwise, Turn::left_right, Turn::up_down));
    for_each_point({11, 8, 4, 2}, [&](Point size) {
        const Rect box{-7, 3, size.x, size.y};
        const Clipping start{soup_cells({0.5, 4}, box), box};
        const auto later = [&](const Cells& cells) {
            return run_for({cells, rule, {}, 1}, 3)->read(everywhere);
        };
        CHECK(start.turned(turn).cells != start.cells);
        CHECK(later(start.turned(turn).cells) ==
              Clipping{later(start.cells), box}.turned(turn).cells);
        Clipping turned = start;
        for (int turns = 0; turns < lattice_of(rule).sides * (rule.margolus ? 1 : 2); ++turns) {
            turned = turned.turned(turn);
            CHECK(turned.box.contains(turned.cells.bounds()));
        }
        CHECK(turned.cells == start.cells);
    });
}

TEST_CASE("Moved, stamped and pasted cells keep their parity, and do so when saved", "[parity]") {
    const Pattern start = soup_under(GENERATE(billiards, triangles), {1, 2, 9, 9}, 1);
    const Cells wanted = future_shape(start);
    const TemporaryFolder folder;
    Pattern last;
    {
        Desk desk{folder.path(), action::Start{start}};
        desk.world();
        Editor& editor = desk->editor();
        editor.select(start.cells.bounds());
        for (const Point offset : {Point{1, 0}, Point{0, -1}, Point{3, 2}}) {
            const Cells before = desk.world().cells;
            editor.move_by(offset);
            CHECK(desk.world().cells != before);
            CHECK(future_shape(desk.world()) == wanted);
        }
        std::string text;
        editor.cut([&](std::string copied) { text = std::move(copied); });
        desk.until([&] { return !text.empty(); });
        for_each_point({20, 20, 2, 2}, [&](Point pointer) {
            desk->simulation().perform(action::Fill{{.density = 0}, everywhere});
            desk->step(1);
            desk.world();
            desk->importer().paste(text);
            desk.world();
            editor.press(pointer);
            CHECK(future_shape(desk.world()) == wanted);
        });
        editor.turn(Turn::clockwise);
        last = desk.world();
        desk->save_all();
    }
    Desk desk{folder.path()};
    desk.world();
    desk->undo();
    desk->redo();
    CHECK(desk.world() == last);
}

TEST_CASE("Arrows and particles turn with their cells, and are found turned", "[parity]") {
    // A pulse goes round a corner, and for Nobili another is in a crossing.
    const Pattern start =
        read_pattern(GENERATE("x = 0, y = 0, rule = JvN29\nMI2L$2.4I!",
                              "x = 0, y = 0, rule = Nobili32\n.L$IpE2IJ$.L2.J!",
                              "x = 0, y = 0, rule = 2PCA4,0,4,8,3,1,10,6,7,2,9,5,11,12,13,14,15\n"
                              "AHC$G.I!"),
                     "start")
            .pattern;
    const Turn turn =
        GENERATE(Turn::clockwise, Turn::anticlockwise, Turn::left_right, Turn::up_down);
    const Rect box = start.cells.bounds();
    const auto later = [&](const Cells& cells) {
        return run_for({cells, start.rule}, 2)->read(everywhere);
    };
    const TemporaryFolder folder;
    Cells turned;
    {
        Desk desk{folder.path(), action::Start{start}};
        desk.world();
        desk->editor().select(box);
        desk->editor().turn(turn);
        turned = desk.world().cells;
        CHECK(later(turned) == Clipping{later(start.cells), box}
                                   .turned(turn_under(start.rule, turn), start.rule)
                                   .cells);
    }
    Desk desk{folder.path()};
    desk->undo();
    desk->redo();
    CHECK(desk.world().cells == turned);
    CHECK(Copies{start.cells, {turned, start.rule}}.cells() == turned);
    // Earlier histories have plain turns, which leave the states as they are.
    const Cells plain = Clipping{start.cells, box}.turned(turn, start.rule).cells;
    CHECK(Copies{start.cells, {plain, start.rule}}.size() == 0);
}

TEST_CASE("Copies are found and replaced only where they have the same parity", "[parity]") {
    const Rule rule = parse_rule(GENERATE(billiards, triangles)).rule;
    const Cells object = sketch("ooo/o..", {GENERATE(0, 1), 1});
    Cells all = object;
    Cells alike = object;
    for_each_point({0, 0, 2, 2}, [&](Point odd) {
        const Point offset = Point{10, 10} + odd * 11;
        all.overlay(object.translated(offset));
        const bool same = rule.margolus ? odd == Point{} : odd.x == odd.y;
        alike.overlay(same ? object.translated(offset) : Cells{});
    });
    const Copies copies{object, {all, rule}};
    CHECK(copies.cells() == alike);
    CHECK(copies.replaced_by(object.translated({-4, 6})) == alike);
}

TEST_CASE("Tiles and a torus made of a selection keep its parity", "[parity]") {
    const Rect box{GENERATE(2, 3), GENERATE(4, 5), 6, 8};
    const Pattern start = soup_under(GENERATE(as<std::string>{}, billiards, "B35/S246L"), box, 1);
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{start}};
    desk.world();
    desk->editor().select({box.x, box.y, 5, 8});
    CHECK_THROWS_WITH(tile_selection(*desk, 2, 1), mentions("even width"));
    CHECK_THROWS_WITH(make_torus_of_selection(*desk), mentions("even sides"));
    desk->editor().select(box);
    tile_selection(*desk, 5, 5);
    // The middle tile sees what a torus does, until news of the rim arrives.
    const Rect middle = box.translated({12, 16});
    const auto tiled = run_for(desk.world(), 3);
    desk->editor().select(middle);
    make_torus_of_selection(*desk);
    const Pattern torus = snapshot(*run_for(desk.world(), 3));
    const Rect area = torus.grid.area();
    const Point offset = snapped(area.origin() - middle.origin(), start.rule);
    REQUIRE_FALSE(torus.cells.empty());
    CHECK(torus.cells == tiled->read(area.translated(-offset)).translated(offset));
}

TEST_CASE("A rewound selection under parity steps on to what it was", "[parity]") {
    // A lone ball flies, and a lone triangle under this rule flies too.
    const Rule rule = parse_rule(GENERATE(as<std::string>{}, billiards, "R1,C2,S1,B1,N@10L")).rule;
    const Pattern start{sketch("o", {GENERATE(0, 1), GENERATE(0, 1)}), rule, {}, GENERATE(6, 7)};
    const Generation count = GENERATE(1, 4);
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{start}};
    desk.world();
    desk->editor().select(start.cells.bounds());
    desk->editor().rewind(count);
    const Cells earlier = desk.world().cells;
    CHECK(earlier != start.cells);
    CHECK(snapshot(*run_for({earlier, rule, {}, start.generation - count}, count)) == start);
}

TEST_CASE("A rule with parity and a grid that does not suit it never meet", "[parity]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{soup_under("B3/S23:T21,20", {0, 0, 5, 5})}};
    desk.world();
    desk->set_rule(parse_rule(critters).rule);
    CHECK(desk.world().rule == Rule{});
    CHECK_THAT(desk.notices(), mentions("make the grid 22x20"));
    RuleEditor editor{*desk};
    editor.typed = std::string{critters} + ":T22,20";
    editor.apply_typed();
    CHECK(desk.world().rule.margolus);
    desk->set_grid(Grid::torus(21, 20));
    CHECK(desk.world().grid == Grid::torus(22, 20));
}

TEST_CASE("Every cell's explanation foretells its next state under parity", "[parity]") {
    const Pattern start = soup_under(GENERATE(as<std::string>{}, critters, "B23/S12/3LI:T8,8"),
                                     {-4, -4, 8, 8}, GENERATE(0, 1));
    const auto now = run_for(start, 0);
    const Cells next = run_for(start, 1)->read(everywhere);
    for_each_point({-4, -4, 8, 8},
                   [&](Point cell) { CHECK(explain_cell(*now, cell).next == next.at(cell)); });
}

TEST_CASE("A shape that comes back with another parity has not repeated", "[parity]") {
    // Each cell sees only the one to its left, so all move right by one in each generation.
    const auto ship = identify(*world_of(sketch("o"), "R1,C2,S1,B1,N@10L"), 20);
    REQUIRE(ship->cycle);
    CHECK(ship->cycle->period == 2);
    CHECK(ship->cycle->displacement == Point{2, 0});
    CHECK_FALSE(ship->cycle->apgcode);
}

TEST_CASE("A reversible world goes back past its start, and is saved there", "[parity]") {
    const std::string particles = "2PCA4,0,4,2,3,14,6,11,5,8,7,9,13,10,12,1,15";
    const std::string rule =
        GENERATE_COPY(std::string{critters} + ":T12,10", std::string{billiards} + "|MargSingRot",
                      particles, particles + "|PCA_4:T9,9");
    const Pattern start = soup_under(rule, {-4, -4, 8, 8});
    const TemporaryFolder folder;
    {
        Desk desk{folder.path(), action::Start{start}};
        desk->step(1);
        for (int steps = 0; steps < 3; ++steps) {
            desk->step_back();
        }
        desk->simulation().post([](World& world) { world.step_back(3); });
        desk.world();
        desk->save_all();
    }
    Desk desk{folder.path()};
    const Pattern past = desk.world();
    CHECK(past.generation == -5);
    CHECK(past.cells != start.cells);
    CHECK(snapshot(*run_for(past, 5)) == start);
    CHECK(read_pattern(write_pattern(past, Format::rle), "past").pattern == past);
    const LoadedPattern life = read_pattern("#CXRLE Gen=-5\no!", "life");
    CHECK(life.pattern.generation == 1);
    CHECK_THAT(life.notices.at(0), mentions("only a reversible rule"));
    desk->undo();
    CHECK(desk.world().cells == start.cells);
}

TEST_CASE("A run backwards stops at the start unless the past is known", "[parity][threads]") {
    const auto [rule, reversible] = GENERATE(table<std::string, bool>(
        {{"Critters:T12,12", true}, {"Critters:P12,12", false}, {"Sand", false}}));
    const Pattern start = soup_under(rule, {-4, -4, 8, 8});
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{start}};
    desk->set_speed(200);
    desk->step(6);
    desk.until([&] { return desk.world().generation == 6; });
    desk->simulation().run(Playback::Direction::backwards);
    desk.until([&, goal = reversible ? -9 : 0] { return desk.world().generation <= goal; });
    if (!reversible) {
        desk.until([&] { return !desk->status().running; });
    }
    const Pattern past = desk.world();
    CHECK((past.generation < 0) == reversible);
    CHECK(snapshot(*run_for(past, -past.generation)) == start);
}

TEST_CASE("A flood of triangles does not leak where they only touch at a corner", "[parity]") {
    // The three that share an edge with (2, 1), which points up.
    const auto engine = world_of(sketch("...../.o.o./..o.."), "B/S0123LE");
    CHECK(flooded(*engine, {2, 1}, 1).population() == 1);
}
