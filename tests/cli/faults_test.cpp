// Input past the limits, and a world outside the program that fails.

#include "catch.hpp"
#include "cli/terminal.hpp"
#include "formats/limits.hpp"
#include "formats/pattern_file.hpp"
#include "formats/text/gzip.hpp"

#include <fmt/format.h>

namespace {

// The sanitizers reserve terabytes of addresses.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
const std::string memory_cap;
#else
const std::string memory_cap = "ulimit -v 4000000; ";
#endif

const std::string soup_run = "tessera run --soup 0.5 --size 256x256 --engine reference ";

/// A full square of 2^level cells a side, in a few lines.
std::string solid_macrocell(int level) {
    std::string text = "[M2]\n1 1 1 1 1\n";
    for (int below = 1; below < level; ++below) {
        text += fmt::format("{1} {0} {0} {0} {0}\n", below, below + 1);
    }
    return text;
}

std::string gzip_bomb() {
    constexpr std::size_t member_bytes = std::size_t{1} << 20U;
    const std::string member = tessera::formats::gzip(std::string(member_bytes, 'b'));
    std::string bomb;
    for (std::size_t bytes = 0; bytes < 10 * tessera::limits::file_bytes; bytes += member_bytes) {
        bomb += member;
    }
    return bomb;
}

} // namespace

TEST_CASE("input past a limit is refused before memory is spent on it") {
    const auto [input, cause] = GENERATE(table<std::string, std::string>({
        {gzip_bomb(), "expands past the size limit of 256 MiB"},
        {solid_macrocell(62), "past the coordinate limit"},
        {solid_macrocell(70), "size limit of 62 levels"},
        {"[M2]\n#R /2/256:T32770,32770\n1 255 255 255 255\n" + solid_macrocell(15).substr(15),
         "768 MiB"},
        {"x = 1, y = 1\n99999999999999999999999o!", "count is past the size limit"},

        {"x = 1, y = 1\n999999999999o!", "999999999999x1 cells, and they are past the size limit"},
        {"x = 1, y = 1\no2305843009213693952$2305843009213693952$o!", "add up past the size limit"},
        {"#CXRLE Pos=9223372036854775807,0\no!", "coordinate limit"},
        {"#CXRLE Pos=1152921504606846970,0\n9o!", "coordinate limit"},
        {"#CXRLE Gen=99999999999999999999\no!", "generation"},
        {"#Life 1.06\n0 0\n-9223372036854775808 0", "coordinate limit"},
        {"#Life 1.06\n#R R2,C2,S5-9,B7-8\n0 0\n2000000000 2000000000",
         "past the size limit of 65536 a side"},
        {"x = 1, y = 1, rule = B3/S23:T2000000000,2000000000\no!", "size limit"},
        {"#MCell\n#BOARD 0x99999999999\n#L A", "size limit"},
    }));
    const Outcome outcome = Terminal{}.run(memory_cap + "tessera run - -n 1", input);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions(cause));
}

TEST_CASE("Ctrl+C keeps the generation reached, beside the old result") {
    const Terminal terminal;
    terminal.write("out.rle", "old");
    // SIGINT is bit 1 of the mask of caught signals. With -m, a background job may receive it.
    const Outcome outcome =
        terminal.run("set -m; " + soup_run + "-n 1000000000 -o out.rle & job=$!\n" +
                     "until [ /proc/$job/exe -ef \"$(which tessera)\" ] &&\n"
                     "    grep -q '^SigCgt:.*[2367abef]$' /proc/$job/status; do\n"
                     "    kill -0 $job || exit; sleep 0.01\n"
                     "done\n"
                     "kill -INT $job; wait $job; status=$?\n"
                     "mv out.gen*.rle reached.rle; exit $status");
    REQUIRE(outcome.status == 1);
    CHECK(terminal.read("out.rle") == "old");

    const std::string reached = terminal.read("reached.rle");
    const tessera::Generation generation = tessera::read_pattern(reached, "").pattern.generation;
    CHECK_THAT(outcome.err, mentions(fmt::format("written to out.gen{}.rle", generation)));
    CHECK(terminal.run(fmt::format("{}-n {} -o -", soup_run, generation)).out == reached);
}

TEST_CASE("output that cannot be written is a failure with its reason") {
    const auto [command, cause] = GENERATE(table<std::string, std::string>({
        {soup_run + "-n 0 -o /dev/full", "/dev/full: cannot be written: No space left"},
        {soup_run + "-n 0 --json >/dev/full", "standard output cannot be written"},
        {"set -o pipefail; tessera run --soup 0.5 --engine reference -n 0 -o - | true",
         "standard output cannot be written"},
        {soup_run + "-n 1000000000 -o missing/out.rle", "No such file or directory"},
        {"mkdir out.rle; " + soup_run + "-n 1000000000 -o out.rle", "it is a folder"},
    }));
    CAPTURE(command);
    const Outcome outcome = Terminal{}.run(command);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions(cause));
}

TEST_CASE("a disk that fills during the write leaves the old file whole, and no litter") {
    const Terminal terminal;
    terminal.write("out.rle", "old");
    const Outcome outcome = terminal.run("ulimit -f 8; " + soup_run + "-n 0 -o out.rle");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("out.rle: cannot be written"));
    CHECK(terminal.read("out.rle") == "old");
    CHECK(terminal.run("ls -A | grep -c tmp").out == "0\n");
}
