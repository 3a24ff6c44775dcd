#include "catch.hpp"
#include "cli/terminal.hpp"

#include <nlohmann/json.hpp>

namespace {

/// Without the fields that depend on the clock.
nlohmann::json counts_from(const std::string& text) {
    nlohmann::json json = nlohmann::json::parse(text);
    CHECK(json.at("soups_per_second") > 0);
    json.erase("soups_per_second");
    json.erase("seconds");
    return json;
}

} // namespace

TEST_CASE("census counts what a pattern leaves, by name and by apgcode") {
    const Terminal terminal;
    terminal.write("r.rle", "b2o$2o$bo!");
    CHECK_THAT(terminal.run("tessera census r.rle").out, mentions("6  glider"));
    const nlohmann::json json = counts_from(terminal.run("tessera census r.rle --json").out);
    CHECK(json["objects"] == 25);
    CHECK(json["census"]["xs4_33"] == 8);
    CHECK(json["unresolved"] == 0);
    CHECK_THAT(terminal.run("tessera census r.rle --max-generations 1e2").out,
               mentions("Unresolved"));
}

TEST_CASE("census merges four parts into the result of one run") {
    const Terminal terminal;
    const Outcome merged = terminal.run(
        "for k in 0 50 100 150; do\n"
        "    tessera census --seed a --first $k --soups 50 -o part-$k.json >/dev/null &\n"
        "done; wait; tessera census --merge part-*.json --json");
    CHECK(counts_from(merged.out) ==
          counts_from(terminal.run("tessera census --seed a --soups 2e2 --json").out));

    const Outcome twice = terminal.run("tessera census --merge part-*.json part-50.json");
    CHECK(twice.status == 2);
    CHECK_THAT(twice.err, mentions("overlap"));
    CHECK_THAT(terminal.run("tessera census --merge part-0.json part-150.json").err,
               mentions("no part has soups 50 to 149"));
}

TEST_CASE("census saves as it goes, stops at Ctrl+C and resumes") {
    const Terminal terminal;
    // With -m, a background job may receive SIGINT.
    const Outcome stopped =
        terminal.run("set -m; tessera census --seed a --soups 1e9 --threads 1 -o a.json & job=$!\n"
                     "until [ -e a.json ]; do kill -0 $job || exit; sleep 0.01; done\n"
                     "kill -INT $job; wait $job");
    CHECK(stopped.status == 1);
    CHECK_THAT(stopped.err, mentions("the same command goes on from there"));

    const std::int64_t done = nlohmann::json::parse(terminal.read("a.json"))["soups"];
    const std::string search =
        "tessera census --seed a --json --soups " + std::to_string(done + 30);
    const Outcome resumed = terminal.run(search + " -o a.json");
    CHECK_THAT(resumed.err, mentions("resuming"));
    CHECK(counts_from(terminal.read("a.json")) == counts_from(terminal.run(search).out));
}

TEST_CASE("census never replaces a file that is not its own search") {
    const Terminal terminal;
    terminal.write("notes.json", "my notes");
    terminal.write("r.rle", "3o!");
    REQUIRE(terminal.run("tessera census --seed a --soups 5 -o a.json").status == 0);
    const std::string search = terminal.read("a.json");
    for (const std::string options :
         {"--seed a --soups 5 -o notes.json", "--seed b --soups 5 -o a.json",
          "--seed a --soups 2 -o a.json", "r.rle -o r.rle"}) {
        CAPTURE(options);
        CHECK(terminal.run("tessera census " + options).status == 2);
    }
    CHECK(terminal.read("notes.json") == "my notes");
    CHECK(terminal.read("r.rle") == "3o!");
    CHECK(terminal.read("a.json") == search);
}

TEST_CASE("census shows a soup, which leaves what the search counted for it") {
    const Terminal terminal;
    const std::string series = "tessera census --seed a --rule HighLife --symmetry C2_4 ";
    CHECK(counts_from(terminal.run(series + "--show 7 | tessera census - --json").out)["census"] ==
          counts_from(terminal.run(series + "--first 7 --soups 1 --json").out)["census"]);
}

TEST_CASE("census reports an explosive rule") {
    const Outcome outcome =
        Terminal{}.run("tessera census --seed a --soups 1e6 --rule B2/S --json");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, mentions("B2/S is explosive"));
    CHECK(counts_from(outcome.out)["explosive"] == true);
}

TEST_CASE("census says what is wrong with its options") {
    const auto [options, reason] = GENERATE(table<std::string, std::string>({
        {"", "nothing to count"},
        {"--soups 5", "--seed"},
        {"--seed a", "--soups"},
        {"--seed a --soups 5 --symmetry C3", "D8_1"},
        {"--seed a --soups 5 --rule WireWorld", "born and survive"},
        {"--seed a --soups 5 --rule B3/S23:T20,20", "infinite plane"},
        {"--seed a --soups 5 --first 2^53", "2^53"},
        {"--seed $'\\xff' --soups 5", "UTF-8"},
        {"--seed a r.rle", "cannot go with a FILE"},
        {"--merge", "needs the files"},
    }));
    const Outcome outcome = Terminal{}.run("tessera census " + options);
    CAPTURE(options);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions(reason));
}
