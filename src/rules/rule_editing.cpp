#include "rules/rule_editing.hpp"

#include "automaton/family.hpp"
#include "automaton/intervals.hpp"

#include <bit>
#include <cmath>

namespace tessera {
namespace {

bool has_count(Block block, Neighbourhood neighbourhood, bool alive, int count) {
    return ((block & centre_bit) != 0) == alive &&
           std::popcount(block & neighbour_bits(neighbourhood)) == count;
}

std::vector<Interval> rescaled(const std::vector<Interval>& intervals, double factor) {
    // A count that needed some neighbours must not round down to none.
    const auto scale = [&](int count) {
        return std::max(static_cast<int>(std::lround(count * factor)), std::min(count, 1));
    };
    std::vector<Interval> scaled;
    for (const auto& [low, high] : intervals) {
        if (scaled.empty() || scale(low) > scaled.back().high + 1) {
            scaled.push_back({scale(low)});
        }
        scaled.back().high = scale(high);
    }
    return scaled;
}

} // namespace

double share_of_count(const BlockRule& rule, bool alive, int count) {
    int arrangements = 0;
    int living = 0;
    for (Block block = 0; block < block_count; ++block) {
        if (has_count(block, rule.neighbourhood, alive, count)) {
            ++arrangements;
            living += rule.lives[block] ? 1 : 0;
        }
    }
    return living > 0 ? static_cast<double>(living) / arrangements : 0;
}

BlockRule with_count(BlockRule rule, bool alive, int count, bool lives) {
    for (Block block = 0; block < block_count; ++block) {
        if (has_count(block, rule.neighbourhood, alive, count)) {
            rule.lives[block] = lives;
        }
    }
    return rule;
}

BlockRule with_neighbourhood(const BlockRule& rule, Neighbourhood neighbourhood) {
    Totals totals;
    for (std::size_t count = 0; count < totals.birth.size(); ++count) {
        totals.birth[count] = share_of_count(rule, false, static_cast<int>(count)) > 0.5;
        totals.survival[count] = share_of_count(rule, true, static_cast<int>(count)) > 0.5;
    }
    return BlockRule::from_totals(totals, neighbourhood);
}

RangeRule with_area(const RangeRule& rule, int range, RangeShape shape) {
    const double factor = static_cast<double>(RangeRule{range, shape}.neighbour_count()) /
                          std::max(rule.neighbour_count(), 1);
    return {range, shape, rescaled(rule.birth, factor), rescaled(rule.survival, factor)};
}

RangeRule with_count(RangeRule rule, bool alive, int count, bool lives) {
    (alive ? rule.survival : rule.birth) = intervals_where(rule.neighbour_count(), [&](int some) {
        return some == count ? lives : rule.lives(alive, some);
    });
    return rule;
}

MargolusRule with_cell_toggled(MargolusRule rule, unsigned block, unsigned bit) {
    if (block != 0 && (block != MargolusRule::full || rule.becomes.front() == 0)) {
        rule.becomes.at(block) ^= static_cast<std::uint8_t>(bit);
    } else if (rule.becomes.front() == 0) {
        rule.becomes.front() = MargolusRule::full;
        rule.becomes.back() = 0;
    } else {
        rule.becomes.front() = 0;
        rule.becomes.back() = MargolusRule::full;
    }
    return rule;
}

Rule with_states(const Rule& rule, int states) {
    const auto near_with_states = [&](const BlockRule& near) {
        return Rule{states > 2 ? with_count(near, false, 0, false) : near, states};
    };
    return visit_family(
        rule, near_with_states,
        [&](const MarkedRule& marked) { return near_with_states(marked.plain); },
        [&](const RuleTable& table) { return near_with_states({table.neighbourhood()}); },
        [&](const MargolusRule& /*blocks*/) { return rule; },
        [&](RangeRule wide) {
            wide.state_weights.resize(wide.state_weights.empty() ? 0 : states);
            if (states > 2 && wide.lives(false, 0)) {
                wide.birth.front().low = 1;
                std::erase_if(wide.birth, [](const Interval& counts) { return counts.high == 0; });
            }
            return Rule{std::move(wide), states};
        });
}

} // namespace tessera
