#include "catch.hpp"

#include "analysis/cell_explanation.hpp"
#include "automaton/table/rule_table.hpp"
#include "sketch.hpp"
#include "workspace/building/table_editor.hpp"
#include "workspace/desk.hpp"

using namespace tessera;

namespace {

void settle(Desk& desk, TableEditor& editor) {
    for (int turn = 0; turn < 2; ++turn) {
        desk.world();
        desk.until([&] {
            editor.update();
            return !editor.busy();
        });
    }
}

void rewrite(TableEditor& editor, std::string_view from, std::string_view to) {
    editor.text.replace(editor.text.find(from), from.size(), to);
}

} // namespace

TEST_CASE("A table is written, changed and undone", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("o")}}};
    TableEditor editor{*desk};
    editor.begin_new();
    editor.apply();
    settle(desk, editor);
    const Rule first = desk.world().rule;
    REQUIRE(first.states == 3);
    CHECK_FALSE(editor.changed());

    const int line = desk->simulation()
                         .ask([](World& world) { return explain_cell(world.engine(), {}); })
                         .get()
                         .line;
    rewrite(editor, "1, a,b,c,d, 2", "1, a,b,c,d, 7");
    editor.apply();
    settle(desk, editor);
    REQUIRE(editor.fault());
    CHECK(editor.fault()->line == line);
    CHECK(editor.fault()->cause.starts_with("there is no state 7"));
    CHECK(desk.world().rule == first);

    rewrite(editor, "d, 7", "d, 0");
    editor.apply();
    settle(desk, editor);
    CHECK_FALSE(editor.fault());
    CHECK(desk.world().rule.table->next({0, 0, 0, 0, 1}) == 0);

    desk->undo();
    settle(desk, editor);
    CHECK(editor.text == first.table->text());
    editor.text += "# Not applied";
    desk->undo();
    settle(desk, editor);
    CHECK(desk.world().rule == Rule{});
    CHECK_THAT(editor.text, mentions("Not applied"));
}

TEST_CASE("A document whose table is not the installed one says which runs", "[threads]") {
    const TemporaryFolder folder;
    const Rule wires = parse_rule("WireWorld").rule;
    Desk desk{folder.path(), action::Start{{sketch("3"), wires}}};
    TableEditor editor{*desk};
    settle(desk, editor);
    CHECK(desk.notices().empty());

    desk->importer().open_text("x = 1, y = 1, rule = WireWorld\nA!\n" + wires.table->text() +
                               "# Another version\n");
    settle(desk, editor);
    CHECK(editor.differs_from_installed());
    CHECK_THAT(desk.notices(), mentions("runs its own table for WireWorld"));
}

TEST_CASE("Copy leaves the table out, and what it gives still pastes", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{{sketch("oo")}}};
    TableEditor editor{*desk};
    editor.begin_new();
    editor.apply();
    settle(desk, editor);
    const Pattern own = desk.world();
    std::string cells;
    std::string both;
    desk->editor().copy([&](std::string text) { cells = std::move(text); });
    desk->editor().copy([&](std::string text) { both = std::move(text); }, Editor::Table::added);
    desk->start({});
    desk.world();
    CHECK(cells == "x = 2, y = 1, rule = MyRule\n2A!\n");
    CHECK(both == cells + editor.text);
    desk->importer().open_text(cells);
    CHECK(desk.world() == own);
}
