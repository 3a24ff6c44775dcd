#include "catch.hpp"
#include "rules/rule_sentence.hpp"
#include "rules/rule_text.hpp"

namespace tessera {

TEST_CASE("a rule is stated in a plain sentence") {
    const auto sentence = [](const char* rule) { return rule_sentence(parse_rule(rule).rule); };
    CHECK(sentence("B3/S23") == "A cell is born with 3 live neighbours, and survives with 2 or 3.");
    CHECK(sentence("B1/S03458") ==
          "A cell is born with 1 live neighbour, and survives with 0, 3 to 5 or 8.");
    CHECK(sentence("B2/S/3") == "A cell is born with 2 live neighbours, and never survives. A "
                                "dying cell fades for 1 more generation.");
    CHECK(sentence("B/S4") == "No cell is born, but one survives with 4 live neighbours.");
    CHECK(sentence("B2a/S12") == "A cell is born with 2 live neighbours, and survives with 1 or 2, "
                                 "if they are in the right places.");
    CHECK(sentence("B3/S23|B/S4") ==
          "Even generations: A cell is born with 3 live neighbours, and survives with 2 or 3.\nOdd "
          "generations: No cell is born, but one survives with 4 live neighbours.");
    CHECK(sentence("R5,C0,S33-57,B34-45") ==
          "A cell is born with 34 to 45 live neighbours, and survives with 33 to 57.");
}

} // namespace tessera
