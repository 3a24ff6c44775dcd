#include "catch.hpp"
#include "cli/terminal.hpp"
#include "locations.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <map>

namespace {

using Json = nlohmann::json;

const std::string glider_rle = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

Json report_of(const std::string& options, const std::string& input = "") {
    const Outcome outcome = Terminal{}.run("tessera run --json " + options, input);
    CAPTURE(options, outcome.err);
    REQUIRE(outcome.status == 0);
    return Json::parse(outcome.out);
}

/// The runs of an RLE file, on one line.
std::string body_of(const std::string& rle) {
    std::string body = rle.substr(rle.find('\n', rle.find("x = ")));
    std::erase(body, '\n');
    return body;
}

} // namespace

TEST_CASE("small inputs give Golly's result, or an error that names the cause") {
    // The file describes each cause; these are the words that the message must have for it.
    const std::map<std::string, std::string> wording{
        {"the rule's name", "\"NoSuchRule\""},
        {"state 2 in a two-state rule", "state 2, but B3/S23 has only 2 states"},
    };
    std::ifstream cases{test_data("cli/patterns.jsonl")};
    int count = 0;
    for (std::string line; std::getline(cases, line); ++count) {
        const Json expected = Json::parse(line);
        const Terminal terminal;
        const Outcome outcome = terminal.run(
            fmt::format("tessera run - -n {} -o out.rle --json", expected.value("generations", 0)),
            expected["input"].get<std::string>());
        CAPTURE(expected["name"], outcome.err);
        if (const std::string cause = expected.value("error", ""); !cause.empty()) {
            CHECK(outcome.status == 2);
            CHECK_THAT(outcome.err, mentions(wording.contains(cause) ? wording.at(cause) : cause));
            CHECK_FALSE(terminal.has("out.rle"));
        } else {
            REQUIRE(outcome.status == 0);
            CHECK(Json::parse(outcome.out)["population"] == expected["population"]);
            CHECK(body_of(terminal.read("out.rle")) == expected["result"].get<std::string>());
        }
    }
    CHECK(count == 44);
}

TEST_CASE("run reports the world as JSON") {
    const Json report = report_of("- -n 4 --engine reference", glider_rle);
    CHECK(report["generation"] == 4);
    CHECK(report["population"] == 5);
    CHECK(report["rule"] == "B3/S23");
    CHECK(report["bounds"] == Json{{"x", 1}, {"y", 1}, {"width", 3}, {"height", 3}});
    CHECK(report["engine"] == "reference");
    CHECK(report["step_seconds"] > 0);
    CHECK(report["cell_updates_per_second"] > 0);
    CHECK(report_of("- -n 1 --engine cpu", "o!")["bounds"].is_null());
}

TEST_CASE("the world options choose the rule and the grid") {
    const auto [options, rule] = GENERATE(table<std::string, std::string>({
        {"--soup 0.5", "B3/S23:T1024,1024"},
        {"--soup 0.5 --size 31x33", "B3/S23:T31,33"},
        {"--soup 0.5 --size 31x33 --edges grow", "B3/S23"},
        {"--soup 0.5 --rule HighLife:P20,10", "B36/S23:P20,10"},
        {"--soup 0.5 --rule :K20*,10 --size 8x6", "B3/S23:K8*,6"},
        {"--soup 0.5 --classic", "B3/S23:P50,50"},
        {"--classic --edges wrap --rule Seeds", "B2/S:T50,50"},
        {"-", "B36/S23:T9,7"},
        {"- --classic", "B3/S23:P50,50"},
        {"- --rule Life", "B3/S23:T9,7"},
        {"- --rule :S12", "B36/S23:S12"},
        {"- --edges dead", "B36/S23:P9,7"},
        {"- --edges grow", "B36/S23"},
        {"- --size 20x30", "B36/S23:T20,30"},
    }));
    CHECK(report_of(options + " -n 0 --engine reference",
                    "x = 3, y = 1, rule = B36/S23:T9,7\n3o!")["rule"] == rule);
}

TEST_CASE("a soup fills the grid, and depends on its seed") {
    const std::string options = "-n 0 --engine reference --size 31x9 ";
    const Json full = report_of(options + "--soup 1");
    CHECK(full["population"] == 31 * 9);
    CHECK(full["bounds"] == Json{{"x", -15}, {"y", -4}, {"width", 31}, {"height", 9}});

    const auto soup = [&](const std::string& seed) {
        return Terminal{}.run("tessera run -o - --soup 0.5 " + options + seed).out;
    };
    CHECK(soup("--seed 7") == soup("--seed 7"));
    CHECK(soup("--seed 7") != soup("--seed 8"));
}

TEST_CASE("bad usage exits with 2 and names the cause") {
    const auto [options, cause] = GENERATE(table<std::string, std::string>({
        {"-n 1", "nothing to run"},
        {"-", "--generations is required"},
        {"- -n -1", "-n: \"-1\" is not a whole number"},
        {"missing.rle -n 1", "missing.rle: cannot be read"},
        {". -n 1", "Is a directory"},
        {"- -n 1 --soup 0.5", "not both"},
        {"-n 1 --soup nan", "--soup: \"nan\" is not a number from 0 to 1"},
        {"-n 1 --soup 1.5", "--soup"},
        {"-n 1 --soup 0.5 --size 0x10", "--size: \"0\" is not a width"},
        {"-n 1 --soup 0.5 --size 10x4000000000", "is not a height from 1 to 65536"},
        {"-n 1 --soup 0.5 --rule :S8 --size 8x9", "a sphere is square"},
        {"- -n 1 --rule B9/S", "--rule: \"B9/S\": a cell has at most 8 neighbours"},
        {"- -n 1 --edges round", "grow, wrap, dead"},
        {"- -n 1 --engine fast", "auto, compute"},
        {"- -n 1 --size 2x8 --edges dead", "3 cells do not fit in 2"},
        {"- -n 1 -o out.png", "use .rle, .cells, .lif, .mc or .csv"},
        {"- -n 1 -o out.cells --rule /2/3", "only two states"},
        {"- -n 1 -o - --json", "both need standard output"},
    }));
    const Outcome outcome = Terminal{}.run("tessera run " + options, glider_rle);
    CAPTURE(options);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, mentions(cause));
}

TEST_CASE("a run of no generations converts between formats, under any file name") {
    const Terminal terminal;
    terminal.write("планер 滑翔机.rle", "#N Glider\n#C 100% ünïcode\n" + glider_rle);
    const Outcome outcome =
        terminal.run("convert() { tessera run \"$1\" -n 0 -o \"$2\" --engine reference; }\n"
                     "convert 'планер 滑翔机.rle' é.cells >log &&\n"
                     "convert é.cells b.MC.gz >log &&\n"
                     "convert b.MC.gz c.lif >log && convert c.lif -");
    CHECK(outcome.status == 0);
    CHECK(outcome.out == terminal.read("планер 滑翔机.rle"));
    CHECK(terminal.read("b.MC.gz").starts_with("\x1F\x8B"));
}

TEST_CASE("notices go to standard error") {
    const Outcome outcome =
        Terminal{}.run("tessera run - -n 0 --json --engine reference -o flat.cells",
                       "x = 3, y = 1, rule = LifeHistory\nAFC!");
    CHECK(Json::parse(outcome.out)["population"] == 2);
    CHECK_THAT(outcome.err, mentions("marks were dropped"));
    CHECK_THAT(outcome.err, mentions("state 6"));
}
