#include "rules/rule_text.hpp"

#include "automaton/family.hpp"
#include "automaton/marking.hpp"
#include "automaton/parity.hpp"
#include "automaton/phases.hpp"
#include "rules/files/built_in.hpp"
#include "rules/formulas/partitioned.hpp"
#include "rules/formulas/von_neumann.hpp"
#include "rules/formulas/wolfram.hpp"
#include "rules/rule_names.hpp"
#include "rules/rule_notations.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

namespace tessera {
namespace {

/// With the spaces, dashes and dots that word processors put in made plain again.
std::string plainly_typed(std::string_view text) {
    std::string plain;
    for (Scanner scanner{text}; !scanner.done();) {
        if (scanner.take("\u2013") || scanner.take("\u2212") || scanner.take("\u2011")) {
            plain += '-';
        } else if (scanner.take("\u2026")) {
            plain += "..";
        } else if (scanner.take("\u00A0")) {
            plain += ' ';
        } else {
            plain += scanner.take_char();
        }
    }
    return plain;
}

/// In the order of Marking.
constexpr std::array<std::string_view, 4> marking_names{"", "History", "Super", "Investigator"};

Marking take_marking(std::string_view& text) {
    for (const Marking marking : {Marking::history, Marking::super, Marking::investigator}) {
        const std::string ending = to_lower(marking_names.at(static_cast<std::size_t>(marking)));
        if (text.size() > ending.size() && to_lower(text).ends_with(ending)) {
            text.remove_suffix(ending.size());
            return marking;
        }
    }
    return Marking::none;
}

/// The rule string for a name, which may have a marking's ending; or else the text as it is.
std::string spelt_out(std::string_view text) {
    std::string_view name = trimmed(text);
    const Marking marking = rule_named(name) != nullptr ? Marking::none : take_marking(name);
    const NamedRule* named = rule_named(name);
    return named != nullptr ? fmt::format("{}{}", named->rule,
                                          marking_names.at(static_cast<std::size_t>(marking)))
                            : std::string{text};
}

/// The text as the notations take it: with no names and no spaces.
std::string in_notation(std::string_view text) {
    std::size_t colon = std::min(text.find(':'), text.size());
    // One name has a colon of its own.
    if (const std::size_t next = std::min(text.find(':', colon + 1), text.size());
        rule_named(text.substr(0, next)) != nullptr) {
        colon = next;
    }
    const std::size_t bar = std::min(text.find('|'), colon);
    std::string spelt = spelt_out(text.substr(0, bar));
    spelt += bar < colon ? '|' + spelt_out(text.substr(bar + 1, colon - bar - 1)) : "";
    spelt += text.substr(colon);
    std::erase_if(spelt, is_space);
    return spelt;
}

/// Whether text that starts as a notation does is more likely a name, as 256ColourTest is.
bool has_a_word(std::string_view text) {
    Scanner scanner{text};
    const bool labelled =
        (scanner.take("b") || scanner.take("s") || scanner.take("g") || scanner.take("r")) &&
        is_digit(scanner.peek());
    return !labelled && !text.starts_with("MAP") &&
           text.find_first_of("/,;") == std::string_view::npos &&
           std::ranges::search_n(text, 4, true, {}, is_letter).size() == 4;
}

std::optional<Rule> read_notation(std::string_view text, Marking marking) try {
    notation::refuse_other_grids(text);
    if (std::optional<Rule> rule = notation::read_map(text, marking)) {
        return rule;
    }
    for (const auto read :
         {read_wolfram, read_partitioned, read_von_neumann, notation::read_margolus,
          notation::read_range, notation::read_birth_survival}) {
        if (std::optional<Rule> rule = read(text)) {
            return rule;
        }
    }
    return std::nullopt;
} catch (const InputError&) {
    if (has_a_word(text)) {
        return std::nullopt;
    }
    throw;
}

Rule read_any_notation(std::string_view text, Marking marking) {
    if (text.empty()) {
        throw InputError{"the rule is missing; write one such as B3/S23"};
    }
    if (const std::optional<Rule> rule = read_notation(text, marking)) {
        return *rule;
    }
    if (const std::optional<RuleFileText> file = built_in_rule_file(text)) {
        return read_rule_file(*file);
    }
    const std::string suggested = suggested_names(text);
    throw UnknownRule{"no rule has this name{}",
                      !suggested.empty()
                          ? suggested
                          : "; write a rule such as B3/S23, or a name such as HighLife"};
}

Rule read_marked_rule(std::string_view text) {
    const Marking marking = take_marking(text);
    const Rule rule = read_any_notation(text, marking);
    if (rule.states > 2 && rule.births_from_nothing()) {
        throw InputError{"a rule with more than two states cannot have B0; remove the 0"};
    }
    return marking != Marking::none ? with_marking(rule, marking) : rule;
}

/// What two rules must have in common to alternate.
Rule without_fates(const Rule& rule) {
    return visit_family(
        rule,
        [&](const BlockRule& near) { return Rule{BlockRule{near.neighbourhood}, rule.states}; },
        [&](const RangeRule& wide) {
            RangeRule area = wide;
            area.birth = area.survival = {};
            return Rule{area, rule.states};
        },
        [](const MargolusRule& /*blocks*/) { return Rule{.margolus = MargolusRule{}}; },
        [&](const MarkedRule& marked) {
            return Rule{BlockRule{marked.plain.neighbourhood}, rule.states, marked.marking};
        },
        [&](const RuleTable& table) {
            if (!partition_table(rule)) {
                throw InputError{"{} cannot alternate", table.name()};
            }
            return partitioned_rule({});
        });
}

/// Of two range rules, LifeViewer starts with the one that is written second.
void swap_if_wide(Rule& first, Rule& second) {
    if (const auto* wide = family_as<RangeRule>(first);
        wide != nullptr && wide->shape <= RangeShape::triangular) {
        std::swap(first, second);
    }
}

/// A marking on either is for both.
std::pair<Rule, Rule> read_two(std::string_view first, std::string_view second) {
    const std::optional<Rule> rows = read_alternating_wolfram(first);
    if (const std::optional<Rule> other_rows = read_alternating_wolfram(second);
        rows || other_rows) {
        if (!rows || !other_rows) {
            throw InputError{"a Wolfram rule alternates only with another, and without marks"};
        }
        return {*rows, *other_rows};
    }
    const Rule one = read_marked_rule(first);
    const Rule other = read_marked_rule(second);
    if ((one.marking == Marking::none) == (other.marking == Marking::none)) {
        return {one, other};
    }
    const Marking marking = std::max(one.marking, other.marking);
    return {with_marking(one, marking), with_marking(other, marking)};
}

Rule read_one_or_two(std::string_view text) {
    const std::size_t bar = text.find('|');
    if (bar == std::string_view::npos) {
        return read_marked_rule(text);
    }
    if (text.rfind('|') != bar) {
        throw InputError{"two rules alternate, not three; keep one |"};
    }
    auto [even, odd] = read_two(text.substr(0, bar), text.substr(bar + 1));
    if (without_fates(even) != without_fates(odd)) {
        throw InputError{"rules that alternate need the same states, range and neighbourhood"};
    }
    if (even.births_from_nothing() || odd.births_from_nothing()) {
        throw InputError{"rules that alternate cannot {}",
                         even.margolus ? "fill empty blocks; start both with 0"
                                       : "have B0; remove the 0"};
    }
    swap_if_wide(even, odd);
    even.alternate = odd != even ? std::make_shared<const Rule>(odd) : nullptr;
    return even;
}

std::string write_nearest(const BlockRule& near, int states, Marking marking) {
    const std::string ending{marking_names.at(static_cast<std::size_t>(marking))};
    if (!ending.empty() && near == BlockRule::life()) {
        return "Life" + ending;
    }
    return notation::write_birth_survival(near, states)
               .value_or(notation::write_map(near, states, marking)) +
           ending;
}

} // namespace

int notation::checked_states(std::optional<std::int64_t> states) {
    if (!states || *states < 2 || *states > max_states) {
        throw InputError{"the number of states must be from 2 to {}", max_states};
    }
    return static_cast<int>(*states);
}

RuleText parse_rule(std::string_view text) try {
    const std::string plain = in_notation(plainly_typed(text));
    const std::size_t colon = plain.find(':');
    const auto grid = colon != std::string::npos
                          ? std::optional{notation::read_grid(plain.substr(colon + 1))}
                          : std::nullopt;
    const Rule rule = read_one_or_two(plain.substr(0, colon));
    require_parity(grid.value_or(Grid{}), rule);
    return {rule, grid};
} catch (const UnknownRule& error) {
    throw UnknownRule{"{}: {}", quoted_excerpt(trimmed(text)), error.what()};
} catch (const InputError& error) {
    throw InputError{"{}: {}", quoted_excerpt(trimmed(text)), error.what()};
}

std::string to_string(const Rule& rule) {
    if (rule.table && !rule.alternate) {
        return rule.table->name();
    }
    if (rule.alternate) {
        Rule first = Phases{rule}.at(0);
        Rule second = *rule.alternate;
        swap_if_wide(first, second);
        return to_string(first) + '|' + to_string(second);
    }
    return visit_family(
        rule,
        [&](const BlockRule& near) { return write_nearest(near, rule.states, Marking::none); },
        [&](const RangeRule& wide) { return notation::write_range(wide, rule.states); },
        [](const MargolusRule& blocks) { return notation::write_margolus(blocks); },
        [](const MarkedRule& marked) { return write_nearest(marked.plain, 2, marked.marking); },
        [](const RuleTable& table) { return table.name(); });
}

std::string to_string(const Rule& rule, const Grid& grid) {
    const bool infinite = grid.width == 0 && grid.height == 0;
    return infinite ? to_string(rule) : to_string(rule) + ':' + notation::write_grid(grid);
}

std::string to_window_string(const Rule& rule, const Grid& grid) {
    std::string text = to_string(rule, grid);
    const std::optional<int> number = wolfram_number(rule);
    return number ? text.replace(0, text.find(':'), fmt::format("W{}", *number)) : text;
}

} // namespace tessera
