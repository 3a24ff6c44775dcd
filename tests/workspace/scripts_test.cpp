#include "catch.hpp"
#include "platform/environment.hpp"
#include "rules/rule_text.hpp"
#include "support/files.hpp"
#include "workspace/desk.hpp"
#include "workspace/scripts/script_model.hpp"

using namespace tessera;

namespace {

/// A workspace that starts with a glider, and runs scripts.
struct ScriptDesk {
    TemporaryFolder home;
    Desk desk{home / "state", action::Start{glider()}};
    ScriptModel scripts{*desk, desk.store(), {}};

    static Pattern glider() {
        Pattern pattern;
        for (const Point cell : {Point{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}) {
            pattern.cells.set(cell, 1);
        }
        return pattern;
    }
    void start(const std::string& text) {
        scripts.run({home / "a.lua", "local g = golly() " + text});
    }
    void until(const std::function<bool()>& done) {
        desk.until([&] {
            scripts.update();
            return done();
        });
    }
    Pattern finish() {
        until([&] { return !scripts.running(); });
        return desk.world();
    }
    Pattern run(const std::string& text) {
        start(text);
        return finish();
    }
};

} // namespace

TEST_CASE("one undo takes back all that a script did, and redo brings it back", "[threads]") {
    const std::string text =
        GENERATE("g.setcell(9, 9, 1) g.update() g.setcell(1, 0, 0)", "g.run(4) g.update() g.run(4)",
                 "g.putcells({9,9, 10,9, 11,9}) g.run(5)",
                 "g.run(3) g.setcell(9, 9, 1) g.run(1) g.setcell(9, 9, 1)",
                 "g.setrule('B36/S23:T40,40') g.run(7)",
                 "g.new('other') g.putcells({0,0, 1,0, 2,0}) g.run(1)", "g.reset() g.run(1)",
                 "g.setname('renamed') g.run(2)");
    CAPTURE(text);
    ScriptDesk bench;
    bench.desk->step(2);
    const Pattern before = bench.desk.world();
    const Pattern after = bench.run(text);
    CHECK(after != before);
    bench.desk->undo();
    CHECK(bench.desk.world() == before);
    bench.desk->redo();
    CHECK(bench.desk.world() == after);
    CHECK(bench.desk.notices().empty());
}

TEST_CASE("the generations that a script has run can be gone back through", "[threads]") {
    ScriptDesk bench;
    bench.desk->step(4);
    CHECK(bench.run("g.run(396)").cells == ScriptDesk::glider().cells.translated({100, 100}));
    bench.desk->go_to(Generation{40});
    CHECK(bench.desk.world().cells == ScriptDesk::glider().cells.translated({10, 10}));
    CHECK(bench.run("g.reset()") == ScriptDesk::glider());
}

TEST_CASE("an edit that is made while a script runs is not replaced by its result", "[threads]") {
    ScriptDesk bench;
    bench.desk->editor().press({20, 20});
    bench.desk->editor().release();
    bench.start("g.run(4) g.getstring('wait')");
    bench.until([&] { return bench.scripts.question().has_value(); });
    const bool edits = GENERATE(false, true);
    const Rule rule = parse_rule(edits ? "B36/S23" : "B3/S23").rule;
    if (edits) {
        bench.desk->set_rule(rule);
    }
    bench.scripts.answer("");
    CHECK(bench.finish().cells == ScriptDesk::glider().cells.translated({1, 1}));
    CHECK(bench.desk.titles().size() == (edits ? 2U : 1U));
    CHECK(bench.desk.notices().empty() == !edits);
    bench.desk->show(1);
    CHECK(bench.desk.world().rule == rule);
    CHECK(bench.desk.world().generation == (edits ? 0 : 4));
}

TEST_CASE("a script that runs a post makes its pastes, as the history does", "[threads]") {
    ScriptDesk bench;
    bench.desk->importer().open_text("#C [[ PASTET 3 6 PASTE bo$2bo$3o! ]]\nx = 0, y = 0\n!");
    bench.desk.world();
    const Pattern ran = bench.run("g.run(1) g.run(3) g.run(40)");
    CHECK(ran.generation == 44);
    CHECK_FALSE(ran.cells.empty());
    bench.desk->rewind(43);
    bench.desk->step(1);
    CHECK(bench.desk.world() == ran);
    bench.run("g.reset() require('tessera').identify()");
    CHECK_THAT(bench.desk.notices(), mentions("from generation 9 on"));
}

TEST_CASE("a script that only looks leaves nothing to undo, and tells what it found", "[threads]") {
    ScriptDesk bench;
    bench.desk->editor().select({0, 0, 3, 2});
    bench.run("g.show(#g.getcells(g.getselrect()) // 2 .. ' cells') g.select({1, 1, 4, 4})");
    CHECK(bench.desk.notices() == "2 cells\n");
    CHECK(bench.desk->editor().selection() == Rect{1, 1, 4, 4});
    CHECK_FALSE(bench.desk->status().can_undo);
}

TEST_CASE("an error in a script names its place, and leaves the world as it was", "[threads]") {
    ScriptDesk bench;
    bench.desk->editor().select({0, 0, 3, 2});
    bench.start("g.new('x') g.setcell(5, 5, 1) g.addlayer() g.setcell(6, 6, 1) "
                "g.note('look')\nerror('oops')");
    bench.until([&] { return bench.scripts.question() && !bench.desk->busy(); });
    CHECK(bench.desk->status().statistics.bounds == Rect{6, 6, 1, 1});
    bench.scripts.answer("OK");
    CHECK(bench.finish() == ScriptDesk::glider());
    CHECK(bench.desk->status().statistics.population == 5);
    CHECK(bench.desk.titles().size() == 1);
    CHECK(bench.desk->editor().selection() == Rect{0, 0, 3, 2});
    CHECK(bench.desk.notices() == "a.lua:2: oops\n");
}

TEST_CASE("a script that is stopped keeps what it has made", "[threads]") {
    ScriptDesk bench;
    bench.start("g.setcell(9, 9, 1) print('begun') while true do end");
    bench.until([&] { return bench.scripts.console() == "begun\n"; });
    CHECK_THROWS_WITH(bench.start(""), mentions("a.lua is still running"));
    bench.scripts.stop();
    CHECK(bench.finish().cells.population() == 6);
}

TEST_CASE("a script's layers are documents", "[threads]") {
    ScriptDesk bench;
    bench.run("g.setname('a') g.addlayer() g.setname('b') g.setcell(0, 0, 1) g.duplicate() "
              "g.setname('c') g.setbase(8) g.setstep(2) g.movelayer(2, 0)");
    CHECK(bench.desk.titles() == std::vector<std::string>{"c", "a", "b"});
    CHECK(bench.desk->document().title() == "c");
    CHECK(bench.desk->status().pace.step == 64);
    const Pattern shown =
        bench.run("print(g.getbase() ^ g.getstep()) g.setlayer(2) print(g.getpop()) g.dellayer()");
    CHECK(bench.scripts.console() == "64.0\n1\n");
    CHECK(bench.desk.titles() == std::vector<std::string>{"c", "a"});
    CHECK(shown.cells == ScriptDesk::glider().cells);
}

TEST_CASE("lines in the console share their globals, and print their values", "[threads]") {
    ScriptDesk bench;
    for (const std::string line : {"n = g.getpop()", "n + 1, tessera.identify().kind"}) {
        bench.scripts.run_line(line);
        bench.finish();
    }
    CHECK(bench.scripts.console() ==
          "> n = g.getpop()\n> n + 1, tessera.identify().kind\n6\tspaceship\n");
}

TEST_CASE("a script that is opened or pasted is only offered", "[threads]") {
    ScriptDesk bench;
    const std::string text = "local g = golly()\ng.new('x')";
    write_file(bench.home / "a.lua", text);
    Importer& importer = bench.desk->importer();
    GENERATE(true, false) ? importer.open(bench.home / "a.lua") : importer.paste(text);
    CHECK(bench.finish() == ScriptDesk::glider());
    REQUIRE(importer.script_on_offer);
    CHECK(importer.script_on_offer->text == text);
}

TEST_CASE("recent scripts are remembered, and listed before the user's own", "[threads]") {
    ScriptDesk bench;
    platform::set_environment_variable("XDG_DATA_HOME", bench.home.path().string());
    create_private_folder(script::user_script_folder());
    write_file(script::user_script_folder() / "mine.lua", "");
    bench.run("");
    CHECK(ScriptModel{*bench.desk, bench.desk.store(), {}}.known_scripts() ==
          std::vector{bench.home / "a.lua", script::user_script_folder() / "mine.lua"});
}
