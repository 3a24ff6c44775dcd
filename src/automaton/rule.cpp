#include "automaton/rule.hpp"

#include "automaton/family.hpp"
#include "automaton/lattice.hpp"
#include "support/error.hpp"

#include <bit>

namespace tessera {
namespace {

std::size_t neighbours_in(Block block, Neighbourhood neighbourhood) {
    return static_cast<std::size_t>(std::popcount(block & neighbour_bits(neighbourhood)));
}

} // namespace

Block neighbour_bits(Neighbourhood neighbourhood) {
    switch (neighbourhood) {
    case Neighbourhood::hexagonal:
        return 0b110'101'011;
    case Neighbourhood::von_neumann:
        return 0b010'101'010;
    case Neighbourhood::moore:
        break;
    }
    return 0b111'101'111;
}

BlockRule BlockRule::from_totals(const Totals& totals, Neighbourhood neighbourhood) {
    BlockRule rule{.neighbourhood = neighbourhood};
    for (Block block = 0; block < block_count; ++block) {
        const Counts& counts = (block & centre_bit) != 0 ? totals.survival : totals.birth;
        rule.lives[block] = counts[neighbours_in(block, neighbourhood)];
    }
    return rule;
}

BlockRule BlockRule::life() {
    static const BlockRule rule = from_totals({.birth = 0b1000, .survival = 0b1100});
    return rule;
}

std::optional<Totals> BlockRule::totals() const {
    Totals found;
    for (Block block = 0; block < block_count; ++block) {
        Counts& counts = (block & centre_bit) != 0 ? found.survival : found.birth;
        counts[neighbours_in(block, neighbourhood)] = lives[block];
    }
    return from_totals(found, neighbourhood) == *this ? std::optional{found} : std::nullopt;
}

Family family_of(const Rule& rule) {
    if (rule.table && rule.states > 2) {
        return std::cref(*rule.table);
    }
    if (rule.margolus) {
        return std::cref(*rule.margolus);
    }
    if (rule.marking != Marking::none) {
        return MarkedRule{std::get<BlockRule>(rule.transition), rule.marking};
    }
    return std::visit([](const auto& plain) -> Family { return std::cref(plain); },
                      rule.transition);
}

bool Rule::follows_transition() const {
    return family_as<BlockRule>(*this) != nullptr || family_as<RangeRule>(*this) != nullptr;
}

int Rule::range() const {
    const auto* wide = family_as<RangeRule>(*this);
    return wide != nullptr ? wide->range : 1;
}

int Rule::planes() const {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(states - 1)));
}

bool Rule::births_from_nothing() const {
    return visit_family(
        *this, [](const BlockRule& near) { return near.lives[0]; },
        [](const RangeRule& wide) { return wide.lives(false, 0); },
        [](const MarkedRule& marked) { return marked.plain.lives[0]; },
        [](const MargolusRule& blocks) { return blocks.becomes[0] != 0; },
        [](const RuleTable& /*table*/) { return false; });
}

bool Rule::mirror_symmetric() const {
    return has_symmetry(*this, {.right = {-1, 0}}) && has_symmetry(*this, {.down = {0, -1}});
}

State Rule::next_state(State state, bool lives) const {
    if (state <= 1 && lives) {
        return 1;
    }
    return static_cast<State>(state == 0 ? 0 : (state + 1) % states);
}

void require_states(const Cells& cells, const Rule& rule) {
    if (const int highest = cells.highest_state(); highest >= rule.states) {
        throw InputError{"the pattern has cells in state {}, but the rule has only {} states; "
                         "choose a rule with at least {}",
                         highest, rule.states, highest + 1};
    }
}

} // namespace tessera
