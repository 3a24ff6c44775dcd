#include "rules/rule_sentence.hpp"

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
    std::vector<Interval> intervals;
    for (int count = 0; count <= std::popcount(neighbour_bits(rule.neighbourhood)); ++count) {
        if (share_of_count(rule, alive, count) == 0) {
            continue;
        }
        if (intervals.empty() || intervals.back().high + 1 < count) {
            intervals.push_back({count, count});
        }
        intervals.back().high = count;
    }
    return intervals;
}

std::vector<Interval> living_counts(const RangeRule& rule, bool alive) {
    return alive ? rule.survival : rule.birth;
}

} // namespace

std::string rule_sentence(const Rule& rule) {
    if (rule.table) {
        return fmt::format("A rule file gives each cell one of {} states.", rule.states);
    }
    const auto counts = [&](bool alive) {
        return counts_in_words(
            std::visit([&](const auto& transition) { return living_counts(transition, alive); },
                       rule.transition));
    };
    const std::string birth = counts(false);
    const std::string survival = counts(true);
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
    if (const auto* near = std::get_if<BlockRule>(&rule.transition);
        near != nullptr && !near->totals()) {
        words += ", if they are in the right places";
    }
    if (rule.states > 2 && rule.marking == Marking::none) {
        return words + fmt::format(". A dying cell fades for {} more generation{}.",
                                   rule.states - 2, rule.states == 3 ? "" : "s");
    }
    return words + '.';
}

} // namespace tessera
