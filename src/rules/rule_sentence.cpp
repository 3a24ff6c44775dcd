#include "rules/rule_sentence.hpp"

#include "automaton/family.hpp"
#include "automaton/intervals.hpp"
#include "rules/formulas/wolfram.hpp"
#include "rules/rule_editing.hpp"

#include <fmt/format.h>

#include <bit>

namespace tessera {
namespace {

/// "2 or 3", "1, 4 to 6 or 8".
std::string counts_in_words(const std::vector<Interval>& intervals) {
    std::vector<std::string> parts;
    for (const auto& [low, high] : intervals) {
        parts.push_back(high > low + 1 ? fmt::format("{} to {}", low, high) : std::to_string(low));
        if (high == low + 1) {
            parts.push_back(std::to_string(high));
        }
    }
    std::string words;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const char* joint = index + 1 == parts.size() ? " or " : ", ";
        words += (index > 0 ? joint : "") + parts[index];
    }
    return words;
}

/// The counts with which a cell lives in at least one arrangement.
std::vector<Interval> living_counts(const BlockRule& rule, bool alive) {
    return intervals_where(std::popcount(neighbour_bits(rule.neighbourhood)),
                           [&](int count) { return share_of_count(rule, alive, count) > 0; });
}

std::string fates_in_words(const std::vector<Interval>& births,
                           const std::vector<Interval>& survivals) {
    const std::string birth = counts_in_words(births);
    const std::string survival = counts_in_words(survivals);
    const auto neighbours = [](const std::string& count) {
        return fmt::format("{} live neighbour{}", count, count == "1" ? "" : "s");
    };
    std::string words =
        birth.empty() ? "No cell is born" : "A cell is born with " + neighbours(birth);
    if (survival.empty()) {
        words += birth.empty() ? ", and none survives" : ", and never survives";
    } else {
        words += birth.empty() ? ", but one survives with " + neighbours(survival)
                               : ", and survives with " + survival;
    }
    return words;
}

std::string sentence_of(const BlockRule& rule) {
    return fates_in_words(living_counts(rule, false), living_counts(rule, true)) +
           (rule.totals() ? "." : ", if they are in the right places.");
}

std::string sentence_of(const RangeRule& rule) {
    return fates_in_words(rule.birth, rule.survival) + '.';
}

std::string sentence_of(const MarkedRule& rule) {
    return sentence_of(rule.plain);
}

std::string sentence_of(const MargolusRule& rule) {
    return fmt::format(
        "Each block of 2x2 cells is replaced, and then the blocks move by one cell "
        "right and down.{}",
        rule.becomes[0] != 0
            ? " The background flashes, so cells are shown where they differ from it."
            : "");
}

std::string sentence_of(const RuleTable& table) {
    if (table.formula() != nullptr) {
        return table.formula()->summary;
    }
    return fmt::format("A rule file gives each cell one of {} states.", table.states());
}

} // namespace

std::string rule_sentence(const Rule& rule) {
    if (const std::optional<int> number = wolfram_number(rule)) {
        return sentence_of(*wolfram_table(*number));
    }
    if (rule.table) {
        return sentence_of(*rule.table);
    }
    const auto fates = [](const Rule& step) {
        return visit_family(step, [](const auto& family) { return sentence_of(family); });
    };
    std::string words = rule.alternate ? fmt::format("Even generations: {}\nOdd generations: {}",
                                                     fates(rule), fates(*rule.alternate))
                                       : fates(rule);
    if (rule.states > 2 && rule.follows_transition()) {
        words += fmt::format(" A dying cell fades for {} more generation{}.", rule.states - 2,
                             rule.states == 3 ? "" : "s");
    }
    return words;
}

} // namespace tessera
