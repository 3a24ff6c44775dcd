#include "workspace/explorer/nearby_rules.hpp"

#include "analysis/without_marks.hpp"
#include "automaton/family.hpp"
#include "rules/rule_editing.hpp"

#include <fmt/format.h>

#include <bit>

namespace tessera {
namespace {

std::string words_for_change(bool alive, bool lives, std::string_view neighbours) {
    const std::string_view gained = alive ? "Survives" : "Born";
    const std::string_view lost = alive ? "Dies" : "Not born";
    // Under a small tile there is room for the last word only after a bare count.
    return fmt::format("{} with {}{}", lives ? gained : lost, neighbours,
                       lives && neighbours.size() == 1 ? " too" : "");
}

void add_shapes(RulePage& page, const Rule& rule, bool alive, Interval counts) {
    const BlockRule& near = *family_as<BlockRule>(rule);
    for (const NeighbourShape& shape : shapes_of(near.neighbourhood)) {
        if (shape.count >= counts.low && shape.count <= counts.high) {
            const bool lives = !shape.lives_in(near, alive);
            BlockRule changed = near;
            shape.set_in(changed, alive, lives);
            page.offers.push_back(
                {{changed, rule.states},
                 words_for_change(alive, lives, fmt::format("{}{}", shape.count, shape.letter)),
                 &shape,
                 alive});
        }
    }
}

} // namespace

std::optional<Rule> explorable(const Rule& rule) {
    const Rule plain = without_marks(rule);
    const auto* near = rule.alternate ? nullptr : family_as<BlockRule>(plain);
    return near != nullptr ? std::optional{Rule{*near, plain.states}} : std::nullopt;
}

RulePage nearby_by_count(const Rule& rule) {
    const BlockRule& near = *family_as<BlockRule>(rule);
    const int most = std::popcount(neighbour_bits(near.neighbourhood));
    RulePage page;
    for (const bool alive : {false, true}) {
        // Only a rule of two states can have births from nothing.
        for (int count = alive || rule.states == 2 ? 0 : 1; count <= most; ++count) {
            const double share = share_of_count(near, alive, count);
            const std::string neighbours =
                fmt::format("{}{}", share > 0 && share < 1 ? "any " : "", count);
            page.offers.push_back({.rule = {with_count(near, alive, count, share < 1), rule.states},
                                   .words = words_for_change(alive, share < 1, neighbours),
                                   .alive = alive});
        }
    }
    if (rule.states > 2) {
        page.offers.push_back({{near, rule.states - 1}, "Fades sooner"});
    }
    if (rule.states > 2 && rule.states < max_states) {
        page.offers.push_back({{near, rule.states + 1}, "Fades for longer"});
    }
    return page;
}

std::vector<RulePage> nearby_by_shape(const Rule& rule) {
    const Neighbourhood neighbourhood = family_as<BlockRule>(rule)->neighbourhood;
    std::vector<RulePage> pages(neighbourhood == Neighbourhood::hexagonal ? 1 : 0);
    for (const bool alive : {false, true}) {
        if (neighbourhood == Neighbourhood::hexagonal) {
            add_shapes(pages.front(), rule, alive, {2, 4});
        } else if (neighbourhood == Neighbourhood::moore) {
            for (const Interval counts : {Interval{1, 3}, Interval{4, 4}, Interval{5, 7}}) {
                pages.push_back(
                    {fmt::format("{} {}{}", alive ? "Survive" : "Birth", counts.low,
                                 counts.low < counts.high ? fmt::format("–{}", counts.high) : "")});
                add_shapes(pages.back(), rule, alive, counts);
            }
        }
    }
    return pages;
}

} // namespace tessera
