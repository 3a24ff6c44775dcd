// Runs that no dense grid could hold.

#include "catch.hpp"
#include "cli/terminal.hpp"

namespace {

const std::string glider = "bo$2bo$3o!";

/// 2^(2 * level - 6) blocks.
std::string macrocell_of_blocks(int level) {
    std::string text = "[M2]\n**$**$\n";
    for (int below = 3; below < level; ++below) {
        text += std::to_string(below + 1);
        for (int quarter = 0; quarter < 4; ++quarter) {
            text += ' ' + std::to_string(below - 2);
        }
        text += '\n';
    }
    return text;
}

} // namespace

TEST_CASE("with no options, a glider flies as far as can be counted") {
    const Terminal terminal;
    CHECK_THAT(terminal.run("tessera run - -n 10^15 -o -", glider).out,
               mentions("Pos=250000000000000,250000000000000 Gen=1000000000000000"));
    CHECK_THAT(terminal.run("tessera run - -n 1,000 --json", glider).out,
               mentions(R"("engine":"hashlife","engines":["hashlife"])"));
    CHECK_THAT(terminal.run("tessera run - --to 2^10 -o -", "#CXRLE Gen=1020\n" + glider).out,
               mentions("Pos=1,1 Gen=1024"));
    const Outcome backwards = terminal.run("tessera run - --to 5", "#CXRLE Gen=6\n" + glider);
    CHECK(backwards.status == 2);
    CHECK_THAT(backwards.err, mentions("before the pattern's own generation"));
}

TEST_CASE("a population past 64 bits is exact, and its macrocell file is never expanded") {
    const Terminal terminal;
    const Outcome outcome =
        terminal.run("tessera run - -n 2^50 -o out.mc >/dev/null && tessera run out.mc -n 0 --json",
                     macrocell_of_blocks(40));
    CHECK_THAT(outcome.out,
               mentions(R"({"generation":1125899906842624,"population":75557863725914323419136,)"));
    CHECK(terminal.read("out.mc").size() < 2000);
    CHECK(terminal.run("tessera render out.mc -n 1e9 -o out.png").status == 0);

    // RLE cannot hold it, and the run is not lost.
    const Outcome refused = terminal.run("tessera run out.mc -n 1 -o big.rle");
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, mentions("written to big.rle.gen1125899906842625.mc"));
    CHECK(terminal.has("big.rle.gen1125899906842625.mc"));
}

TEST_CASE("what is written at the limits can be read back") {
    const std::string start =
        GENERATE("#CXRLE Gen=1000000000000000000\n", "#CXRLE Gen=4611686018427387804\n",
                 "#CXRLE Pos=999999999990,999999999990\n",
                 "#CXRLE Pos=1152921504606846960,-1152921504606846976\n");
    const std::string format = GENERATE("rle", "mc", "cells", "lif");
    CAPTURE(start, format);
    const Terminal terminal;
    // A run that meets the coordinate limit saves what it has reached, under another name.
    const Outcome outcome = terminal.run("tessera run - -n 100 -o out." + format +
                                             " >/dev/null; tessera run out.* -n 0",
                                         start + glider);
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, mentions("population  5"));
}

TEST_CASE("out of memory, a run says so and keeps its last generation") {
    const Terminal terminal;
    const Outcome outcome = terminal.run(
        "tessera run --soup 0.4 --size 99x99 --edges grow --rule B2/S -n 1e6 --engine hashlife "
        "--memory 1 -o out.rle; status=$?; tessera run out.gen*.rle -n 0 >&2 && exit $status");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("raise it with --memory"));
}
