#include "catch.hpp"
#include "cli/terminal.hpp"

#include <nlohmann/json.hpp>

TEST_CASE("run keeps History's marks, and counts only the live cells") {
    const Terminal terminal;
    terminal.write("in.rle", "x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!\n");
    const auto report =
        nlohmann::json::parse(terminal.run("tessera run in.rle -n 4 -o out.rle --json").out);
    CHECK(report["population"] == 5);
    CHECK(report["bounds"] == nlohmann::json{{"x", 1}, {"y", 1}, {"width", 3}, {"height", 3}});
    CHECK_THAT(terminal.read("out.rle"), mentions("rule = LifeHistory\n.B$2BA$3BA$.3A!"));

    CHECK_THAT(terminal.run("tessera run out.rle -n 0 -o out.cells").err,
               mentions("marks were dropped"));
    CHECK_THAT(terminal.run("tessera run out.rle -n 0 --rule Life -o -").out,
               mentions("bo$2bo$3o!"));
    CHECK(nlohmann::json::parse(terminal.run("tessera identify out.rle --json").out)["kind"] ==
          "spaceship");
}

TEST_CASE("a rule file is found in a folder or by its path, and what is saved needs neither") {
    const Terminal terminal;
    REQUIRE(terminal.run("mkdir empty rules").status == 0);
    terminal.write(
        "rules/Ripen.rule",
        "@RULE Ripen\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1002\n");
    terminal.write("in.rle", "x = 1, y = 1, rule = Ripen\nA!\n");
    const Outcome missing = terminal.run("tessera run in.rle -n 1 --rule-folder empty");
    CHECK(missing.status == 2);
    CHECK_THAT(missing.err, mentions("\"Ripen\"") && mentions("empty"));
    for (const std::string options :
         {"--rule-folder empty --rule-folder rules", "--rule rules/Ripen.rule",
          "--rule Ripen --rule-folder rules"}) {
        CHECK_THAT(terminal
                       .run("tessera run " + options +
                            " in.rle -n 0 -o out.mc && tessera run out.mc -n 1 -o -")
                       .out,
                   mentions("rule = Ripen\nB!\n@RULE Ripen"));
    }
}
