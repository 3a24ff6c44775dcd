#include "catch.hpp"
#include "locations.hpp"
#include "render/recording.hpp"
#include "sketch.hpp"
#include "support/files.hpp"
#include "workspace/desk.hpp"
#include "workspace/live_query.hpp"
#include "workspace/models/census_model.hpp"
#include "workspace/models/export_model.hpp"
#include "workspace/models/identify_model.hpp"
#include "workspace/models/rule_editor.hpp"
#include "workspace/models/search_model.hpp"

using namespace tessera;

namespace {

template <class Model>
void finish_job(Desk& desk, Model& model) {
    desk.until([&] {
        model.update();
        return !model.progress();
    });
}

void finish_job(Desk& desk, ExportModel& exports) {
    desk.until([&] {
        exports.update();
        return exports.recordings().empty();
    });
}

std::string rule_text_of(Desk& desk) {
    const Pattern world = desk.world();
    return to_string(world.rule, world.grid);
}

} // namespace

TEST_CASE("A live query goes on after a question that fails", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path()};
    LiveQuery<int, int> query;
    CHECK(query.ask(*desk, 1, [](World&) -> int { throw Failure{"no answer"}; }) == nullptr);
    desk.until([&] { return query.ask(*desk, 2, [](World&) { return 42; }) != nullptr; });
    CHECK(query.current(desk->status()));
    CHECK(desk.notices() == "no answer\n");
}

TEST_CASE("A file is read while the workspace goes on, and files open in their order",
          "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder / "state"};
    write_file(folder / "a.rle", "o!");
    write_file(folder / "b.rle", "2o!");
    std::promise<void> gate;
    desk->importer().read([open = gate.get_future().share()]() -> Importer::Use {
        open.wait();
        throw InputError{"unreadable"};
    });
    desk->importer().open(folder / "a.rle");
    desk->importer().open(folder / "b.rle");
    desk->step(3);
    desk.until([&] { return desk->status().generation == 3; });
    CHECK(desk->busy());
    gate.set_value();
    CHECK(desk.titles() == std::vector<std::string>{"a.rle", "b.rle"});
    CHECK(desk.notices() == "unreadable\n");
}

TEST_CASE("A census leads to its objects, and lasts until an edit", "[threads]") {
    const TemporaryFolder folder;
    Cells cells = sketch("oo/o.");
    cells.overlay(sketch("oo/oo", {20, 0}));
    Desk desk{folder.path(), action::Start{{cells}}};
    CensusModel census{*desk};
    census.start();
    finish_job(desk, census);
    REQUIRE(census.result());
    REQUIRE(census.result()->entries.size() == 1);
    CHECK(census.result()->entries[0].apgcode == "xs4_33");
    desk->go_to(census.result()->generation);
    for (const Rect block : {Rect{0, 0, 2, 2}, Rect{20, 0, 2, 2}}) {
        census.find_next(census.result()->entries[0]);
        desk.world();
        CHECK(desk->editor().selection() == block);
    }
    census.update();
    CHECK(census.result());

    desk->clear();
    desk.world();
    census.update();
    CHECK_FALSE(census.result());
    census.start();
    finish_job(desk, census);
    CHECK_THAT(desk.notices(), mentions("no live cells to count"));
}

TEST_CASE("The selection is identified apart from the rest", "[threads]") {
    const TemporaryFolder folder;
    Cells cells = sketch(glider_sketch);
    cells.overlay(sketch("oo/oo", {8, 8}));
    Desk desk{folder.path(), action::Start{{cells}}};
    IdentifyModel identify{*desk};
    desk->editor().select({0, 0, 3, 3});
    identify.start();
    finish_job(desk, identify);
    REQUIRE(identify.result());
    CHECK(identify.result()->identity.cycle.value().apgcode == "xq4_153");

    desk->editor().select({-9, -9, 3, 3});
    identify.start();
    finish_job(desk, identify);
    CHECK_THAT(desk.notices(), mentions("no live cells in the selection"));
}

TEST_CASE("A post is identified with the cells that it has yet to paste", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{}};
    desk->importer().open_text("#C [[ PASTET 30 PASTE bo$2bo$3o! ]]\nx = 0, y = 0\n!");
    desk.world();
    IdentifyModel identify{*desk};
    identify.start();
    finish_job(desk, identify);
    CHECK(identify.result().value().identity.cycle.value().apgcode == "xq4_153");
    CHECK_THAT(desk.notices(), mentions("from generation 30 on"));
}

TEST_CASE("A soup search is saved, and goes on where it ended", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{}};
    {
        SearchModel search{*desk, desk.store()};
        search.seed = "tessera";
        search.soups = 5;
        search.start();
        finish_job(desk, search);
        search.save();
    }
    SearchModel search{*desk, desk.store()};
    REQUIRE(search.begun());
    CHECK(search.record()->tally.soups() == 5);
    search.soups = 5;
    search.start();
    finish_job(desk, search);
    CHECK(search.record()->tally.soups() == 10);

    const std::string apgcode = search.list.rows().front().facts->apgcode;
    const Occurrences& found = search.record()->tally.finds.at(apgcode);
    CHECK(found.count < search.list.rows().back().count);
    search.open_next_soup(apgcode, found);
    CHECK(desk.world() == search.record()->series.pattern(found.soups.front()));
}

TEST_CASE("The rule editor takes text, keeps marks, and undoes a gesture as one", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{}};
    RuleEditor editor{*desk};
    editor.update();
    editor.typed = "B39/S23";
    editor.apply_typed();
    CHECK(rule_text_of(desk) == "B3/S23");
    CHECK_THAT(editor.error, mentions("at most 8 neighbours"));

    editor.typed = "highlife:T40,30";
    editor.apply_typed();
    CHECK(rule_text_of(desk) == "B36/S23:T40,30");
    CHECK(editor.update());
    CHECK(editor.typed == "B36/S23");
    CHECK(editor.error.empty());

    editor.begin_gesture();
    editor.set_states(5);
    editor.set_states(4);
    CHECK(rule_text_of(desk) == "B36/S23/4:T40,30");
    CHECK_FALSE(editor.can_have_marks());
    desk->undo();
    CHECK(rule_text_of(desk) == "B36/S23:T40,30");

    editor.begin_gesture();
    editor.set_marking(Marking::history);
    editor.set_neighbourhood(static_cast<int>(Neighbourhood::hexagonal));
    CHECK(desk.world().rule == with_marking(parse_rule("B36/S23H").rule, Marking::history));
    editor.set_neighbourhood(RuleEditor::first_wide);
    CHECK(desk.world().rule == parse_rule("Bosco").rule);
}

TEST_CASE("An export of the selection is what the recorder makes of it", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder / "state", action::Start{{sketch(glider_sketch)}}};
    const Rect box{-1, -1, 8, 6};
    desk->editor().select(box);
    ExportModel exports{*desk, [] { return CellPast{}; }};
    exports.prepare();
    exports.size = ExportModel::Size::small;
    exports.schedule.last = 8;
    const auto [name, last] =
        GENERATE(table<std::string, Generation>({{"a.png", 0}, {"a.gif", 8}}));
    exports.save(folder / name);
    finish_job(desk, exports);
    desk.world();
    CHECK(desk.notices() == "Saved " + name + "\n");
    CHECK((read_file(folder / name, 1'000'000) ==
           record(*world_of(sketch(glider_sketch)), Framing::fitted(box, Rule{}, 480),
                  {image_format_of(name), {.last = last}, {.grid_lines = true}, 15})));
}

TEST_CASE("An export that starts while another records does not cancel it", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder / "state", action::Start{{sketch(glider_sketch)}}};
    ExportModel exports{*desk, [] { return CellPast{}; }};
    exports.part = ExportModel::Part::pattern;
    exports.size = ExportModel::Size::small;
    exports.schedule.last = 4;
    std::promise<void> gate;
    desk->simulation().post([open = gate.get_future().share()](World&) { open.wait(); });
    exports.save(folder / "first.gif");
    exports.save(folder / "second.gif");
    CHECK_THROWS_WITH(exports.save(folder / "second.gif"), mentions("still being recorded"));
    gate.set_value();
    finish_job(desk, exports);
    CHECK(std::filesystem::exists(folder / "first.gif"));
    CHECK(std::filesystem::exists(folder / "second.gif"));
}

TEST_CASE("A recording that a quit cuts short is named", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder / "state", action::Start{{sketch(glider_sketch)}}};
    std::promise<void> gate;
    desk->simulation().post([open = gate.get_future().share()](World&) { open.wait(); });
    ExportModel{*desk, [] { return CellPast{}; }}.save(folder / "cut.gif");
    gate.set_value();
    CHECK_THAT(desk.notices(), mentions("cut.gif was not saved"));
}

TEST_CASE("A search under another rule leaves the earlier ones, also those of 70c6bb6",
          "[threads]") {
    const TemporaryFolder folder;
    std::filesystem::copy(test_data("release/70c6bb6/state/search.state"), folder.path());
    Desk desk{folder.path(), action::Start{}};
    const SearchRecord released = *SearchModel{*desk, desk.store()}.record();
    const Rule other = parse_rule("B38/S23").rule;
    {
        SearchModel search{*desk, desk.store()};
        desk->set_rule(other);
        search.soups = 3;
        search.start();
        finish_job(desk, search);
        search.save();
    }
    SearchModel search{*desk, desk.store()};
    CHECK(search.record()->series.rule == other);
    CHECK(search.record()->tally.soups() == 3);
    REQUIRE(search.searches().size() == 2);
    search.show(0);
    CHECK(search.record()->tally == released.tally);
    CHECK(search.list.size() == released.tally.finds.size());
    desk->set_rule(released.series.rule);
    REQUIRE(search.begun());
    search.soups = released.tally.soups() + 1;
    search.start();
    finish_job(desk, search);
    CHECK(search.record()->tally.soups() == released.tally.soups() + 1);
}
