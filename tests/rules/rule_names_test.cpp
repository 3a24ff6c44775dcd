#include "rules/rule_names.hpp"

#include "catch.hpp"
#include "rules/rule_text.hpp"

using namespace tessera;

TEST_CASE("every name gives its own rule, with a grid too") {
    CHECK(named_rules().size() > 640);
    for (const NamedRule& named : named_rules()) {
        CAPTURE(named.name);
        const RuleText parsed = parse_rule(fmt::format(" {}:T40,30", named.name));
        CHECK(parsed.rule == parse_rule(named.rule).rule);
        CHECK(parsed.grid == Grid::torus(40, 30));
        // Hexagonal rules with letters are printed as MAP, which nobody would search for.
        if (const std::string printed = to_window_string(parsed.rule);
            named.borrowed && parsed.rule.marking == Marking::none && !printed.starts_with("MAP")) {
            CHECK(printed == named.rule);
        }
    }
}

TEST_CASE("spelling matters only between names that differ in nothing else") {
    const auto [typed, meant] = GENERATE(table<const char*, const char*>({
        {"MAZE-WITH-MICE", "B37/S12345"},
        {"olife", "B2in3/S2-in3"},
        {"boatLife", "B3ainqy4aeq5ejn8/S2-in3-aek4aciq5ae6-c7c8"},
        {"boatlife", "B3-knqy/S2-n3-ey4akwy5aik6kn"},
        {"simpleinversefire", "B2-ak4568/S156ak78"},
        {"Conway\u2013\u2013", "B3/S2-ei3"},
        {"Goat Flock History", "B2in3/S123aHistory"},
        {"Phoenix Super", "B24/S|B35/SSuper"},
        {"Seeds | Vote 4/5", "B2/S|B4678/S35678"},
        {"Bugs", "Bosco's Rule"},
        {"HexLife", "B2/S34H"},
        {"Majority", "R4,C0,M1,S41..81,B41..81,NM"},
    }));
    CAPTURE(typed);
    CHECK(parse_rule(typed).rule == parse_rule(meant).rule);
}

TEST_CASE("an unknown name gets the nearest ones, and runs as none") {
    CHECK_THROWS_WITH(parse_rule("Hihglife"), mentions("did you mean HighLife"));
    CHECK_THROWS_WITH(parse_rule("Brians Brian:T20"), mentions("did you mean Brian's Brain"));
    CHECK_THROWS_WITH(parse_rule("Pedestrian"), mentions("Pedestrian Life"));
    CHECK_THROWS_WITH(parse_rule("Life|Seedz"), mentions("did you mean Seeds"));
    CHECK_THROWS_WITH(parse_rule("Qwzzyx"), !mentions("did you mean"));
    CHECK_THROWS_AS(parse_rule("Phoenix|Life"), InputError);
}

TEST_CASE("names are searched by a part, by their rule, or by a near miss") {
    CHECK(search_rule_names("maze").at(0)->name == "Maze");
    CHECK(search_rule_names("with mice").size() == 2);
    CHECK(search_rule_names("b36/s23").at(0)->name == "HighLife");
    CHECK(search_rule_names("serviets").at(0)->name == "Serviettes");
    CHECK(search_rule_names("qwzzyx").empty());
    CHECK(name_of_rule("B37/S23")->name == "DryLife");
    CHECK(name_of_rule("B8/S8") == nullptr);
}
