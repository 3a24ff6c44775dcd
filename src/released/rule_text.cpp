#include "rules/rule_text.hpp"

#include "automaton/marking.hpp"
#include "support/scanner.hpp"

namespace tessera::current {
using tessera::parse_rule, tessera::UnknownRule;
} // namespace tessera::current

#include "released/rule_text.hpp"

namespace tessera::inline released {

RuleText parse_marked_rule(std::string_view text) try {
    const auto [rule, grid] = current::parse_rule(text);
    return {rule, grid, states_by_parity(rule.marking)};
} catch (const current::UnknownRule& error) {
    throw UnknownRule{"{}", error.what()};
}

RuleText parse_rule(std::string_view text) try {
    RuleText parsed = parse_marked_rule(text);
    parsed.rule = parsed.states_by_parity ? with_marking(parsed.rule, Marking::none) : parsed.rule;
    return parsed;
} catch (const InputError&) {
    // The plain rule may be one that cannot take marks.
    const std::string name = to_lower(text.substr(0, text.find(':')));
    for (const std::string_view ending : {"history", "super"}) {
        if (trimmed(name).ends_with(ending) && trimmed(name) != ending) {
            const auto [rule, grid, by_parity] =
                parse_marked_rule(std::string{text}.erase(name.rfind(ending), ending.size()));
            if (rule.states == 2) {
                return {rule, grid, true};
            }
        }
    }
    throw;
}

} // namespace tessera::inline released
