#include "rules/rule_text.hpp"

#include "rules/presets.hpp"
#include "rules/rule_notations.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

namespace tessera {
namespace {

/// Without spaces, and with the dashes and dots that word processors put in made plain again.
std::string plainly_typed(std::string_view text) {
    std::string plain;
    for (Scanner scanner{text}; !scanner.done();) {
        if (scanner.take("\u2013") || scanner.take("\u2212") || scanner.take("\u2011")) {
            plain += '-';
        } else if (scanner.take("\u2026")) {
            plain += "..";
        } else if (is_space(scanner.peek())) {
            scanner.skip_spaces();
        } else if (!scanner.take("\u00A0")) {
            plain += scanner.take_char();
        }
    }
    return plain;
}

bool remove_ending(std::string_view& text, std::string_view ending) {
    const bool found = text.size() > ending.size() && to_lower(text).ends_with(ending);
    text.remove_suffix(found ? ending.size() : 0);
    return found;
}

Rule read_any_notation(std::string_view text) {
    if (text.empty()) {
        throw InputError{"the rule is missing; write one such as B3/S23"};
    }
    const std::string_view spelt = rule_named(text).value_or(text);
    for (const auto read :
         {notation::read_map, notation::read_range, notation::read_birth_survival}) {
        if (const std::optional<Rule> rule = read(spelt)) {
            return *rule;
        }
    }
    throw InputError{"no rule has this name, and rule tables are not supported; write a rule such "
                     "as B3/S23, or a name such as HighLife"};
}

RuleText read_rule_text(std::string_view text) {
    RuleText parsed;
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
        parsed.grid = notation::read_grid(text.substr(colon + 1));
        text = text.substr(0, colon);
    }
    parsed.states_by_parity = remove_ending(text, "history") || remove_ending(text, "super");
    parsed.rule = read_any_notation(text);
    if (parsed.rule.states > 2 && parsed.states_by_parity) {
        throw InputError{"History and Super go only with a rule of two states"};
    }
    if (parsed.rule.states > 2 && parsed.rule.births_from_nothing()) {
        throw InputError{"a rule with more than two states cannot have B0; remove the 0"};
    }
    return parsed;
}

} // namespace

int notation::checked_states(std::optional<std::int64_t> states) {
    if (!states || *states < 2 || *states > max_states) {
        throw InputError{"the number of states must be from 2 to {}", max_states};
    }
    return static_cast<int>(*states);
}

RuleText parse_rule(std::string_view text) {
    try {
        return read_rule_text(plainly_typed(text));
    } catch (const InputError& error) {
        throw InputError{"{}: {}", quoted_excerpt(trimmed(text)), error.what()};
    }
}

std::string to_string(const Rule& rule) {
    if (const auto* wide = std::get_if<RangeRule>(&rule.transition)) {
        return notation::write_range(*wide, rule.states);
    }
    const auto& near = std::get<BlockRule>(rule.transition);
    return notation::write_birth_survival(near, rule.states)
        .value_or(notation::write_map(near, rule.states));
}

std::string to_string(const Rule& rule, const Grid& grid) {
    const bool infinite = grid.width == 0 && grid.height == 0;
    return infinite ? to_string(rule) : to_string(rule) + ':' + notation::write_grid(grid);
}

} // namespace tessera
