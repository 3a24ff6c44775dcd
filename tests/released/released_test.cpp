#include "automaton/rule_text.hpp"
#include "automaton/soup.hpp"
#include "catch.hpp"
#include "cpu/cpu_engine.hpp"

using namespace tessera;

TEST_CASE("an empty interrupt never stops step_unless") {
    for (const auto make : {make_reference_engine, cpu::make_cpu_engine}) {
        const std::unique_ptr<Engine> engine = make();
        write_soup(*engine, {}, {0, 0, 16, 16});
        engine->step_unless(40, {});
        CHECK(engine->generation() == 40);
        // This is what a client's own engine inherits.
        engine->Engine::step_unless(40, {});
        CHECK(engine->generation() == 80);
    }
}

TEST_CASE("parse_rule gives the plain rule, even one that cannot take marks") {
    const auto [text, plain] = GENERATE(table<std::string, std::string>({
        {"B36/S23Super:T9,9", "B36/S23:T9,9"},
        {"B03/S23History:T9,9", "B03/S23:T9,9"},
        {"R2,C2,S2,4,B3,NMHistory", "R2,C2,S2,4,B3,NM"},
    }));
    const RuleText parsed = parse_rule(text);
    CHECK(parsed.states_by_parity);
    CHECK(to_string(parsed.rule, parsed.grid.value_or(Grid{})) == plain);
    CHECK_THROWS_AS(parse_rule("B2/S/3History"), InputError);
    CHECK_THROWS_AS(parse_rule("UnheardHistory"), UnknownRule);
}
