#include "arbitrary.hpp"
#include "automaton/soup.hpp"
#include "catch.hpp"
#include "rules/lively_rule.hpp"
#include "rules/rule_editing.hpp"
#include "rules/rule_text.hpp"
#include "sketch.hpp"

using namespace tessera;

namespace {

template <class Transition>
Transition transition_of(std::string_view rule) {
    return std::get<Transition>(parse_rule(rule).rule.transition);
}

bool survives_printing(const Rule& rule) {
    return parse_rule(to_string(rule)).rule == rule;
}

} // namespace

TEST_CASE("a count is switched in all of its shapes") {
    const auto friends = transition_of<BlockRule>("B2-a/S12");
    CHECK(share_of_count(friends, false, 2) == Approx(20.0 / 28));
    CHECK(share_of_count(friends, true, 2) == 1);
    CHECK(share_of_count(friends, true, 3) == 0);
    CHECK(to_string({with_count(friends, false, 2, true)}) == "B2/S12");
    CHECK(to_string({with_count(friends, true, 1, false)}) == "B2-a/S2");
}

TEST_CASE("another neighbourhood keeps what it can of the counts") {
    CHECK(to_string({with_neighbourhood(transition_of<BlockRule>("B2-a3i7/S156"),
                                        Neighbourhood::hexagonal)}) == "B2/S156H");
    CHECK(to_string({with_area(transition_of<RangeRule>("Bosco"), 10, RangeShape::moore)}) ==
          "R10,C0,M1,S122..210,B125..165,NM");
    CHECK(to_string({with_area(transition_of<RangeRule>("R5,C2,S,B1,3,60"), 1,
                               RangeShape::moore)}) == "R1,C2,S,B1,4,NM");
}

TEST_CASE("more states drop births from nothing") {
    CHECK(to_string(with_states(parse_rule("B03/S23").rule, 4)) == "B3/S23/4");
    CHECK(to_string(with_states(parse_rule("B03/S23").rule, 2)) == "B03/S23");
}

TEST_CASE("an edited rule is always one that can be written and read") {
    Random random{1};
    for (int round = 0; round < 500; ++round) {
        REQUIRE(survives_printing(with_states(any_rule(random), random.between(2, 5))));
        const Rule wide = arbitrary_rule(RuleFamily::range, random, random.between(1, 10));
        REQUIRE(survives_printing(
            {with_area(std::get<RangeRule>(wide.transition), random.between(1, 10),
                       static_cast<RangeShape>(random.below(3)))}));
    }
}

TEST_CASE("a random rule is of the same kind, and mostly keeps a soup going") {
    const std::string text = GENERATE("Life", "B2-a/S12", "B2/S34H", "Star Wars", "R3,C2,S5,B5,NC");
    CAPTURE(text);
    const Rule kind = parse_rule(text).rule;
    Random random{1};
    int going = 0;
    for (int round = 0; round < 8; ++round) {
        const Rule rule = lively_rule_like(kind, random);
        CHECK(rule != kind);
        CHECK(std::pair{rule.states, rule.range()} == std::pair{kind.states, kind.range()});
        CHECK(survives_printing(rule));
        const auto engine =
            world_of(soup_cells({0.4, 5}, Rect::centred(40, 40)), to_string(rule) + ":T40");
        engine->step(20);
        const Cells before = engine->read(everywhere);
        engine->step(2);
        going += engine->read(everywhere) != before ? 1 : 0;
    }
    CHECK(going >= 7);
}
