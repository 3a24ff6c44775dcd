#include "rules/files/rule_file.hpp"

#include "automaton/table/rule_table.hpp"
#include "fuzz.hpp"
#include "support/random.hpp"

using namespace tessera;

void fuzz(std::string_view input) {
    const auto rule = unless_refused([&] { return read_rule_file({std::string{input}, "input"}); });
    if (!rule) {
        return;
    }
    const RuleTable& table = *rule->table;
    require(read_rule_file({table.text(), "output"}) == *rule,
            "a table's own text gives the same rule");
    require(table.next({}) == 0, "empty space stays empty");
    Random random{0};
    for (int trial = 0; trial < 64; ++trial) {
        NineCells cells{};
        for (State& state : cells) {
            state = static_cast<State>(random.between(0, std::min(rule->states - 1, 1 + trial)));
        }
        require(table.next(cells) < rule->states, "no cell leaves the rule's states");
        require(table.tree() == nullptr || table.tree()->next(cells) == table.next(cells),
                "a table's tree says what its lines say");
    }
}
