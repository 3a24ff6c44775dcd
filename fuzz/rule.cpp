#include "automaton/phases.hpp"
#include "fuzz.hpp"
#include "rules/rule_text.hpp"

using namespace tessera;

void fuzz(std::string_view input) {
    const auto parsed = unless_refused([&] { return parse_rule(input); });
    if (!parsed) {
        return;
    }
    const Grid grid = parsed->grid.value_or(Grid{});
    const RuleText again = parse_rule(to_string(parsed->rule, grid));
    require(again.rule == parsed->rule, "a rule's canonical string gives the same rule");
    require(again.grid.value_or(Grid{}) == grid, "a grid's suffix gives the same grid");
    for (const Rule& phase : Phases{parsed->rule}) {
        require(!phase.births_from_nothing(), "empty space stays empty");
    }
}
