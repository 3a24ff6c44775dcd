#include "catch.hpp"
#include "script/rehearsal.hpp"
#include "support/files.hpp"

#include <filesystem>

using namespace tessera;
using script::Rehearsal;

TEST_CASE("a script writes in its own folder and in Tessera's, and finds its libraries") {
    Rehearsal lua;
    create_directory(lua.folder / "kit");
    write_file(lua.folder / "kit/init.lua", "\xEF\xBB\xBF#!lua\nreturn 7");
    CHECK(lua.run(R"(
        for _, path in ipairs{'a', 'kit/a', g.getdir('temp') .. 'a', g.getdir('data') .. 'a',
                              g.getdir('rules') .. 'a', os.tmpname()} do
            assert(io.open(path, 'w')):write('text'):close()
            assert(os.rename(path, path .. 'b'))
            io.write(io.lines(path .. 'b')(), ' ')
            assert(os.remove(path .. 'b'))
        end
        io.open('left open', 'w'):write('kept')
        print((require 'kit')))") == "text text text text text text 7\n");
    CHECK(read_file(lua.folder / "left open", 100) == "kept");
    CHECK(lua.questions.empty());
}

TEST_CASE("a script changes nothing elsewhere unless the user trusts it") {
    const std::string deed = GENERATE(
        "assert(io.open(path, 'w')):close()", "assert(io.open(path, 'r+')):write('new')",
        "assert(io.open(path, 'a')):write('new')", "io.output(path)", "assert(os.remove(path))",
        "assert(os.rename(path, 'here'))", "g.save(path, 'rle')", "g.store({0, 0}, path)",
        "g.setcell(0, 0, 1) tessera.picture(path)", "assert(io.open(roundabout, 'w')):close()",
        "assert(io.open(path .. '\\0/../../' .. own, 'w')):close()");
    CAPTURE(deed);
    Rehearsal lua;
    const TemporaryFolder elsewhere;
    const std::filesystem::path file = elsewhere / "old.png";
    write_file(file, "old");
    const std::string text = fmt::format(
        "local path, roundabout, own = [[{}]], [[../{}/old.png]], [[{}/a]] {}", file.string(),
        elsewhere.path().filename().string(), lua.folder.path().filename().string(), deed);

    CHECK_THAT(lua.run(text), mentions("test.lua:1: ") && mentions("not trusted to write to"));
    CHECK(read_file(file, 100) == "old");
    CHECK(lua.run(fmt::format("print(io.open([[{}]]):read())", file.string())) == "old\n");
    CHECK(lua.questions.size() == 1);

    lua.answer = "Trust it";
    CHECK(lua.run(text).empty());
    CHECK((!exists(file) || read_file(file, 1 << 20) != "old"));
}

TEST_CASE("a script needs trust for hidden files, programs and native code, and is asked once") {
    Rehearsal lua;
    write_file(lua.folder / "native.so", "");
    CHECK(lua.run(fmt::format(R"(package.cpath = [[{}/?.so]]
        print((io.open('.profile', 'w')), (pcall(os.execute, 'exit')), (pcall(io.popen, 'exit')),
              (pcall(package.loadlib, 'native.so', 'f')), select(2, pcall(require, 'native')):find('not trusted') > 0))",
                              lua.folder.path().string())) == "nil\tfalse\tfalse\tfalse\ttrue\n");
    CHECK(lua.questions.size() == 1);
    CHECK(lua.run("print((load(string.dump(load('')))), debug.getupvalue, debug.sethook, "
                  "debug.getinfo(1).func, debug.getinfo(1).short_src)") ==
          "nil\tnil\tnil\tnil\ttest.lua\n");
}

TEST_CASE("a script may write the file that the user chooses") {
    Rehearsal lua;
    const TemporaryFolder elsewhere;
    lua.answer = (elsewhere / "chosen.rle").string();
    CHECK(lua.run("g.store({0, 0}, g.savedialog())").empty());
    CHECK(exists(elsewhere / "chosen.rle"));
}

TEST_CASE("a script's memory has a limit") {
    Rehearsal lua;
    CHECK(lua.run("local text = ('x'):rep(1 << 30)").ends_with("a script may have 1024 MiB"));
    CHECK_THAT(lua.run("g.parse('99999999999o!')"), mentions("an array holds at most"));
}
