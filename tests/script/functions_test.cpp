#include "catch.hpp"
#include "locations.hpp"
#include "script/rehearsal.hpp"
#include "support/files.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

using namespace tessera;
using script::Rehearsal;

namespace {

std::string example_text(const std::string& name) {
    return script::read_source(test_data("../examples/scripts") / name);
}

} // namespace

TEST_CASE("scripts print what they print in Golly") {
    const EngineChoice engine = GENERATE(EngineChoice::automatic, EngineChoice::hashlife);
    std::ifstream cases{test_data("script/golly.jsonl")};
    int count = 0;
    for (std::string line; std::getline(cases, line); ++count) {
        const nlohmann::json expected = nlohmann::json::parse(line);
        CAPTURE(expected["name"], name_of(engine));
        CHECK(Rehearsal{engine}.run(expected["script"]) == expected["output"].get<std::string>());
    }
    CHECK(count == 36);
}

TEST_CASE("a script has all of Golly's functions, and is told which are left out") {
    Rehearsal lua;
    CHECK(lua.run("local n = 0 for _ in pairs(g) do n = n + 1 end print(n)") == "109\n");
    CHECK_THAT(lua.run("g.overlay('create 1 1')"), mentions("leaves out Golly's overlay"));
    CHECK_THAT(lua.run("g.sound('play', 'a.wav')"), mentions("leaves out sound"));
    CHECK_THAT(lua.run("g.geturl('a', '.')"), mentions("leaves out the network"));
    CHECK(lua.run("print(g.sound())") == "0\n");
}

TEST_CASE("a selection that is advanced goes through the phases of its rule") {
    // A lone ball flies on, and does not bounce between two cells.
    CHECK(Rehearsal{}.run("g.setrule('M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15') g.setcell(0, 0, 1) "
                          "g.select({-9, -9, 18, 18}) g.advance(0, 4) print(g.getrect()[1])") ==
          "4\n");
}

TEST_CASE("an error in a script names its file, its line and its cause") {
    Rehearsal lua;
    CHECK(lua.run("\ng.setcell(0, 0, 2)") ==
          "test.lua:2: setcell: there is no state 2; this rule has 0 to 1");
    CHECK(lua.run("\n\ng.putcells({0, 0.5})") ==
          "test.lua:3: putcells: item 2 of argument 1 must be a whole number, not 0.5");
    CHECK(lua.run("error('plain', 0)") == "test.lua:1: plain");
    CHECK_THAT(lua.run("\nerror({})"), mentions("test.lua:2: table"));
    CHECK_THAT(lua.run("\nx = = 1"), mentions("test.lua:2: unexpected symbol"));
    CHECK_THAT(lua.run("\ng.open('none.rle')"), mentions("test.lua:2: open: "));
    CHECK_THAT(lua.run("\nrequire 'none'"), mentions("test.lua:2: module 'none' not found"));
    CHECK(lua.run("local _, e = pcall(error, 'a.lua:7: late') g.continue(e) print('tidy')") ==
          "tidy\na.lua:7: late");
}

TEST_CASE("exit ends a script, whatever catches it") {
    Rehearsal lua;
    CHECK(lua.run("g.exit('why') print('never')") == "! why\n");
    CHECK(lua.run("pcall(g.exit) g.getpop() print('never')").empty());
    CHECK(lua.run("os.exit() print('never')").empty());
    CHECK(lua.run("g.getstring('cancelled') print('never')").empty());
}

TEST_CASE("a script that is stopped may tidy up once") {
    Rehearsal lua;
    CHECK(lua.run("print('stop') while true do end") == "stop\n");
    CHECK(lua.run("g.setcell(0, 0, 1) print('stop') g.setcell(1, 0, 1)") == "stop\n");
    CHECK(lua.universe->statistics().population == 1);
    CHECK(lua.run(R"(print('stop')
        while true do
            local _, e = pcall(g.sleep, 1e9)
            g.continue(e)
            g.getpop()
            print('stop')
        end)") == "stop\nstop\n");
    CHECK(lua.run(R"(print('stop')
        while true do
            pcall(coroutine.wrap(function() while true do pcall(function() while true do end end) end end))
        end)") == "stop\n");
}

TEST_CASE("cells are read and set in a pattern far too large to list") {
    Rehearsal lua;
    std::string blocks = "[M2]\n#R B3/S23\n**$**$\n";
    for (int level = 4; level <= 40; ++level) {
        blocks += fmt::format("{1} {0} {0} {0} {0}\n", level - 3, level);
    }
    write_file(lua.folder / "blocks.mc", blocks);
    CHECK(lua.run(R"(g.open('blocks.mc')
        local x, y = table.unpack(g.getrect())
        g.setcell(x, y, 0) print(g.getcell(x, y), g.getcell(x + 1, y))
        g.run(2^40) print(g.getcell(x, y), g.getpop(), (pcall(g.getcells, g.getrect()))))") ==
          "0\t1\n1\t75557863725914323419136\tfalse\n");
}

TEST_CASE("the module tessera identifies, counts, searches and draws") {
    Rehearsal lua;
    CHECK(lua.run(R"(local it = tessera.identify(g.parse('bo$2bo$3o!'))
        print(it.kind, it.period, it.dx, it.speed, it.apgcode))") ==
          "spaceship\t4\t1\tc/4 diagonal\txq4_153\n");
    CHECK(lua.run(R"(g.putcells(g.parse('b2o$2o$bo!'))
        local left = tessera.census()
        print(left.xs4_33, left.xq4_153, g.getgen(), (tessera.census(nil, 100))))") ==
          "8\t6\t0\tnil\n");
    CHECK(lua.run(R"(local blocks = 0
        for number = 0, 2 do blocks = blocks + (tessera.census(tessera.soup('a', number)).xs4_33 or 0) end
        local counts, _, unsettled = tessera.search('a', 3)
        print(blocks > 0, counts.xs4_33 == blocks, unsettled))") == "true\ttrue\t0\n");
    CHECK(lua.run("g.putcells(g.parse('3o!')) tessera.picture('a.png') tessera.picture('a.gif', 2)")
              .empty());
    CHECK(read_file(lua.folder / "a.png", 1 << 20).substr(1, 3) == "PNG");
    CHECK(read_file(lua.folder / "a.gif", 1 << 20).starts_with("GIF"));
}

TEST_CASE("the example that collides gliders leaves two that make a pond") {
    const std::string printed = Rehearsal{}.run(example_text("glider-collisions.lua") + R"(
        print(g.getpop()) g.run(500) print(tessera.identify().apgcode))");
    CHECK_THAT(printed, mentions("\tnothing\n") && mentions("\txs4_33\n") && mentions("\txp2_7\n"));
    CHECK(printed.ends_with("10\nxs8_6996\n"));
}

TEST_CASE("the example that sweeps rules finds where a glider flies") {
    Rehearsal lua;
    lua.answer = "bo$2bo$3o!";
    CHECK_THAT(lua.run(example_text("rule-sweep.lua")), mentions("B3/S23\tspaceship, period 4\n"));
}

TEST_CASE("the example's fleets of gliders meet as a heart") {
    CHECK(Rehearsal{}.run(example_text("glider-heart.lua") + R"(
        g.run(400) print(g.getpop(), table.concat(g.getrect(), ' ')))") == "135\t0 0 73 63\n");
}
