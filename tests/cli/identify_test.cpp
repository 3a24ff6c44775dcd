#include "catch.hpp"
#include "cli/terminal.hpp"

#include <nlohmann/json.hpp>

namespace {

nlohmann::json identity_of(const std::string& pattern, const std::string& options = "") {
    const Outcome outcome = Terminal{}.run("tessera identify - --json " + options, pattern);
    CAPTURE(outcome.err);
    REQUIRE(outcome.status == 0);
    return nlohmann::json::parse(outcome.out);
}

} // namespace

TEST_CASE("identify gives a spaceship's period, displacement and apgcode") {
    const nlohmann::json glider = identity_of("bo$2bo$3o!");
    CHECK(glider["kind"] == "spaceship");
    CHECK(glider["period"] == 4);
    CHECK(glider["dx"] == 1);
    CHECK(glider["dy"] == 1);
    CHECK(glider["apgcode"] == "xq4_153");
    CHECK_THAT(Terminal{}.run("tessera identify -", "bo$2bo$3o!").out, mentions("c/4 diagonal"));
}

TEST_CASE("identify leaves null what does not apply") {
    const nlohmann::json domino = identity_of("2o!");
    CHECK(domino["kind"] == "dies");
    CHECK(domino.at("period").is_null());
    CHECK(domino.at("apgcode").is_null());
}

TEST_CASE("identify waits only as long as it is told to") {
    const std::string row_of_four = "4o!";
    CHECK(identity_of(row_of_four)["apgcode"] == "xs6_696");
    CHECK(identity_of(row_of_four, "--max-generations 1")["kind"] == "unknown");
}

TEST_CASE("identify asks for a pattern if it has none") {
    const Outcome outcome = Terminal{}.run("tessera identify");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions("give a FILE"));
}

TEST_CASE("identify gives a name, a behaviour, a shape and a range of rules") {
    const nlohmann::json glider = identity_of("bo$2bo$3o!", "--max-generations 2^10");
    CHECK(glider["name"] == "glider");
    CHECK(glider["mod"] == 2);
    CHECK(glider["box"] == nlohmann::json{{"width", 3}, {"height", 3}});
    CHECK(glider["min_rule"] == "B3aijn/S2ae3jnr");
    CHECK(glider.at("behaviour").is_null());

    const nlohmann::json pentomino = identity_of("b2o$2o$bo!", "--max-generations 1.5e3");
    CHECK(pentomino["kind"] == "unknown");
    CHECK(pentomino["behaviour"] == "methuselah");
    CHECK(pentomino["lifespan"] == 1103);
}

TEST_CASE("identify takes files and folders, and goes on past one that it cannot read") {
    const Terminal terminal;
    const Outcome outcome =
        terminal.run("mkdir box; echo '3o!' >box/a.rle; echo 'x = 1, y = 1, rule = B9' >box/b.rle\n"
                     "echo '2o$2o!' >c.rle; tessera identify box c.rle --json");
    const nlohmann::json results = nlohmann::json::parse(outcome.out).at("results");
    REQUIRE(results.size() == 3);
    CHECK(results[0]["file"] == "box/a.rle");
    CHECK(results[0]["name"] == "blinker");
    CHECK(results[1].contains("error"));
    CHECK(results[2]["name"] == "block");
    CHECK_THAT(outcome.err, mentions("1 of 3 files"));
}

TEST_CASE("identify --each takes every pattern in one input, and says where each is") {
    const Outcome outcome = Terminal{}.run("tessera identify - --each --json",
                                           "xs4_33 xq4_153\n3o!\nxs5_33\nxp6_31ac_04/g3b34s12\n");
    const nlohmann::json results = nlohmann::json::parse(outcome.out).at("results");
    REQUIRE(results.size() == 5);
    CHECK(results[1]["name"] == "glider");
    CHECK(results[2]["line"] == 2);
    CHECK_THAT(results[3]["error"].get<std::string>(), mentions("line 3"));
    CHECK(results[4]["apgcode"] == "xp6_31ac_04");
    CHECK_THAT(outcome.err, mentions("1 of 5 patterns"));
}

TEST_CASE("a glider is a spaceship only if it will never meet a wall") {
    const std::string marked =
        std::string{"x = 30, y = 30, rule = "} + GENERATE("LifeHistory", "LifeSuper");
    const nlohmann::json doomed = identity_of(marked + "\n.A$2.A$3A18$12.18F!");
    CHECK(doomed["kind"] == "dies");
    CHECK(doomed["generations"] > 60);
    CHECK(identity_of(marked + "\n.A$2.A$3A18$12.18F!", "--max-generations 40")["kind"] ==
          "unknown");

    const nlohmann::json passing = identity_of(marked + "\n.A$2.A$3A18$8F!");
    CHECK(passing["kind"] == "spaceship");
    CHECK(passing["generations"] == 0);
    CHECK(passing["apgcode"] == "xq4_153");
    CHECK(passing["max_population"] == 5);
}

TEST_CASE("a census counts what walls leave") {
    const std::string grid = GENERATE("", ":P90,90", ":T90,90");
    // One glider flies into the wall, and a block keeps clear of it.
    const Outcome outcome =
        Terminal{}.run("tessera census - --json", "x = 30, y = 30, rule = LifeHistory" + grid +
                                                      "\n.A20.2A$2.A19.2A$3A18$12.18F!");
    REQUIRE(outcome.status == 0);
    const nlohmann::json counted = nlohmann::json::parse(outcome.out);
    CHECK(counted["census"] == nlohmann::json{{"xs4_33", 1}});
    CHECK(counted["unknown_cells"] == 0);
}
