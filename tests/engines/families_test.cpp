#include "catch.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "formats/pattern_file.hpp"
#include "formats/rule_search.hpp"
#include "locations.hpp"
#include "rules/rule_names.hpp"
#include "rules/rule_text.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

using namespace tessera;

TEST_CASE("each family gives LifeViewer's or Golly's results on every engine") {
    Lockstep engines;
    std::ifstream cases{test_data("engines/families.jsonl")};
    REQUIRE(cases.peek() == '{');
    for (std::string line; std::getline(cases, line);) {
        const nlohmann::json expected = nlohmann::json::parse(line);
        CAPTURE(expected["name"]);
        const auto input = expected["input"].get<std::string>();
        if (expected.contains("error")) {
            CHECK_THROWS_WITH(read_pattern(input, "case"), mentions(expected["error"]));
            continue;
        }
        engines.load(read_pattern(input, "case", with_marks).pattern);
        engines.step(expected["generations"].get<Generation>());
        const Cells found = engines.reference().read(everywhere);
        const std::string result =
            "x = 0, y = 0, rule = /2/256\n" + expected["result"].get<std::string>();
        CHECK(found.translated(-found.bounds().origin()) ==
              read_pattern(result, "result").pattern.cells);
    }
}

TEST_CASE("random worlds under formulas go on alike after a save at an odd generation") {
    const Rule rule =
        parse_rule(GENERATE("JvN29", "Nobili32", "Hutton32", "PCA_12", "PCA_1|PCA_4", "W45", "W225",
                            "Phoenix History", "Life|Seeds Super", "Life|HighLifeInvestigator"))
            .rule;
    Lockstep engines;
    Random random{24};
    for (const Grid& grid : {Grid{}, Grid::torus(23, 17)}) {
        engines.load({arbitrary_cells(rule, Rect::centred(21, 9), random), rule, grid});
        engines.step(3);
        const Pattern saved = snapshot(engines.reference());
        engines.step(6);
        const Cells expected = engines.reference().read(everywhere);
        for (const Format format : {Format::rle, Format::macrocell}) {
            engines.load(read_pattern(write_pattern(saved, format), "saved", with_marks).pattern);
            engines.step(6);
            CHECK(engines.reference().read(everywhere) == expected);
        }
    }
}

TEST_CASE("an RLE header takes every name") {
    for (const NamedRule& named : named_rules()) {
        const std::string file = fmt::format("x = 1, y = 1, rule = {}\no!", named.name);
        CAPTURE(file);
        CHECK(read_pattern(file, "named", with_marks).pattern.rule == find_rule(named.name).rule);
    }
}
