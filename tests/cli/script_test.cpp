#include "catch.hpp"
#include "cli/terminal.hpp"

#include <nlohmann/json.hpp>

TEST_CASE("script starts from a pattern, a selection and answers, and reports its end") {
    const Terminal terminal;
    terminal.write("in.rle", "x = 3, y = 1\n3o!");
    terminal.run("mkdir kit && echo 'return 5' >kit/five.lua");
    terminal.write("a.lua", R"(local g = golly()
        print(g.getstring('a'), g.getstring('b', 'usual'), table.unpack(g.getselrect()))
        g.show('first') g.run(require 'five') g.show('last') g.note('noted')
        io.write('end')
        g.exit('bye'))");
    const std::string command =
        "tessera script a.lua --open in.rle --select -1,-2,3x4 --answer yes --script-folder kit ";
    const std::string printed = "yes\tusual\t-1\t-2\t3\t4\nend";

    const Outcome plain = terminal.run(command + "-o out.rle");
    CHECK(plain.status == 0);
    CHECK(plain.out == printed);
    CHECK(plain.err == "first\nlast\nnoted\nbye\n");
    CHECK_THAT(terminal.read("out.rle"), mentions("Pos=1,-1 Gen=5") && mentions("o$o$o!"));

    CHECK(nlohmann::json::parse(terminal.run(command + "--json --engine hashlife").out) ==
          nlohmann::json{{"generation", 5},
                         {"population", 3},
                         {"rule", "B3/S23"},
                         {"bounds", {{"x", 1}, {"y", -1}, {"width", 1}, {"height", 3}}},
                         {"shown", "last"},
                         {"printed", printed}});
}

TEST_CASE("script tells an error in the script from bad usage") {
    const Terminal terminal;
    terminal.write("a.lua", "print('before')\ngolly().setrule('B9')");
    const Outcome failed = terminal.run("tessera script a.lua -o out.rle");
    CHECK(failed.status == 1);
    CHECK(failed.out == "before\n");
    CHECK_THAT(failed.err, mentions("a.lua:2: setrule: "));
    CHECK_FALSE(terminal.has("out.rle"));
    for (const std::string usage : {"", "none.lua", "a.lua --select 1,2", "a.lua --open none.rle",
                                    "a.lua --script-folder none"}) {
        CHECK(terminal.run("tessera script " + usage).status == 2);
    }
}

TEST_CASE("script follows no link out of its folders, and starts no program, without --trust") {
    const Terminal terminal;
    terminal.run("mkdir in out && ln -s ../out in/folder && ln -s ../out/new in/file");
    terminal.write("in/a.lua", R"(
        for _, path in ipairs{'folder/new', 'file', 'missing/../folder/new'} do io.open(path, 'w') end
        os.execute('touch started'))");
    const Outcome refused = terminal.run("cd in && tessera script a.lua");
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, mentions("--trust") && mentions("a.lua:3: "));
    CHECK_FALSE((terminal.has("out/new") || terminal.has("in/started")));
    CHECK(terminal.run("cd in && tessera script a.lua --trust").status == 0);
    CHECK((terminal.has("out/new") && terminal.has("in/started")));
}

TEST_CASE("script ends when it is interrupted, even in a loop that calls nothing") {
    const Terminal terminal;
    const std::string interrupt = "tessera script a.lua -o out.rle 2>log & "
                                  "until grep -q ready log; do sleep 0.02; done; kill $!; wait $!";
    terminal.write("a.lua", "local g = golly() g.setcell(0, 0, 1) g.show('ready') g.sleep(1e9)");
    CHECK(terminal.run(interrupt).status == 1);
    CHECK(terminal.has("out.gen0.rle"));
    terminal.write("a.lua", "golly().show('ready') while true do end");
    CHECK(terminal.run("rm log; " + interrupt).status == 1);
    CHECK_THAT(terminal.read("log"), mentions("interrupted"));
}
