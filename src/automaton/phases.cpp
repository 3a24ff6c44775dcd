#include "automaton/phases.hpp"

#include "automaton/intervals.hpp"

namespace tessera {
namespace {

bool lives_when_surrounded(const BlockRule& rule) {
    return rule.lives[block_count - 1];
}

bool lives_when_surrounded(const RangeRule& rule) {
    return rule.lives(true, rule.neighbour_count());
}

BlockRule with_inversions(BlockRule rule, bool before, bool after) {
    const auto lives = rule.lives;
    for (Block block = 0; block < block_count; ++block) {
        rule.lives[block] = lives[before ? block_count - 1 - block : block] != after;
    }
    return rule;
}

RangeRule with_inversions(const RangeRule& rule, bool before, bool after) {
    const int most = rule.neighbour_count();
    const auto counts_for = [&](bool alive) {
        return intervals_where(most, [&](int count) {
            return rule.lives(alive != before, before ? most - count : count) != after;
        });
    };
    RangeRule inverted = rule;
    inverted.birth = counts_for(false);
    inverted.survival = counts_for(true);
    return inverted;
}

Rule against_background(const Rule& rule, bool odd) {
    return std::visit(
        [&](const auto& transition) {
            // The background is always alive if it survives; otherwise on odd generations only.
            const bool steady = lives_when_surrounded(transition);
            return Rule{with_inversions(transition, steady || odd, steady || !odd), rule.states,
                        rule.marking};
        },
        rule.transition);
}

std::vector<Rule> margolus_phases(const Rule& rule) {
    constexpr std::size_t full = MargolusRule::full;
    MargolusRule even = *rule.margolus;
    MargolusRule odd = rule.alternate ? *rule.alternate->margolus : even;
    odd.shifted = !even.shifted;
    if (rule.births_from_nothing()) {
        std::ranges::reverse(odd.becomes);
        for (std::uint8_t& block : even.becomes) {
            block = static_cast<std::uint8_t>(full - block);
        }
    }
    return {{.margolus = even}, {.margolus = odd}};
}

} // namespace

Phases::Phases(const Rule& rule) : phases_{rule} {
    if (rule.margolus) {
        phases_ = margolus_phases(rule);
    } else if (rule.alternate) {
        phases_.front().alternate = nullptr;
        phases_.push_back(*rule.alternate);
    } else if (rule.births_from_nothing()) {
        phases_ = {against_background(rule, false), against_background(rule, true)};
    }
    if (phases_.front() == phases_.back()) {
        phases_.resize(1);
    }
}

} // namespace tessera
