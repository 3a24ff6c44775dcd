#include "automaton/rule.hpp"

#include "automaton/marking.hpp"
#include "automaton/table/rule_table.hpp"
#include "support/error.hpp"

#include <bit>

namespace tessera {
namespace {

std::size_t neighbours_in(Block block, Neighbourhood neighbourhood) {
    return static_cast<std::size_t>(std::popcount(block & neighbour_bits(neighbourhood)));
}

Block mirrored(Block block, int x_sign, int y_sign) {
    Block image = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            image |= (block & block_bit(dx, dy)) != 0 ? block_bit(dx * x_sign, dy * y_sign) : 0;
        }
    }
    return image;
}

BlockRule with_inversions(const BlockRule& rule, bool before, bool after) {
    BlockRule inverted = rule;
    for (Block block = 0; block < block_count; ++block) {
        inverted.lives[block] = rule.lives[before ? block_count - 1 - block : block] != after;
    }
    return inverted;
}

/// The counts at which `lives` holds, as intervals.
template <class Lives>
std::vector<Interval> intervals_where(int most, Lives lives) {
    std::vector<Interval> intervals;
    for (int count = 0; count <= most; ++count) {
        if (!lives(count)) {
            continue;
        }
        if (intervals.empty() || intervals.back().high != count - 1) {
            intervals.push_back({count, count});
        }
        intervals.back().high = count;
    }
    return intervals;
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

bool survives_when_surrounded(const BlockRule& rule) {
    return rule.lives[block_count - 1];
}

bool survives_when_surrounded(const RangeRule& rule) {
    return rule.lives(true, rule.neighbour_count());
}

bool equals_its_mirror_images(const BlockRule& rule) {
    for (Block block = 0; block < block_count; ++block) {
        if (rule.lives[block] != rule.lives[mirrored(block, -1, 1)] ||
            rule.lives[block] != rule.lives[mirrored(block, 1, -1)]) {
            return false;
        }
    }
    return true;
}

bool equals_its_mirror_images(const RangeRule& rule) {
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        for (int dx = -rule.range; dx <= rule.range; ++dx) {
            const int weight = rule.weight(dx, dy);
            if (weight != rule.weight(-dx, dy) || weight != rule.weight(dx, -dy)) {
                return false;
            }
        }
    }
    return true;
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

int Rule::range() const {
    const auto* wide = std::get_if<RangeRule>(&transition);
    return wide != nullptr ? wide->range : 1;
}

int Rule::planes() const {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(states - 1)));
}

bool Rule::births_from_nothing() const {
    const auto* wide = std::get_if<RangeRule>(&transition);
    return wide != nullptr ? wide->lives(false, 0) : std::get<BlockRule>(transition).lives[0];
}

bool Rule::hexagonal() const {
    if (const auto* wide = std::get_if<RangeRule>(&transition)) {
        return wide->on_hexagons || wide->shape == RangeShape::hexagonal ||
               wide->shape == RangeShape::asterisk || wide->shape == RangeShape::tripod;
    }
    return std::get<BlockRule>(transition).neighbourhood == Neighbourhood::hexagonal;
}

bool Rule::mirror_symmetric() const {
    // Marks spread over the whole neighbourhood, whatever the plain rule makes of it.
    if (!follows_transition() && (table || hexagonal())) {
        return false;
    }
    return std::visit([](const auto& rule) { return equals_its_mirror_images(rule); }, transition);
}

State Rule::next_state(const NineCells& cells) const {
    return table ? table->next(cells)
                 : next_marked_state(marking, std::get<BlockRule>(transition), cells);
}

bool Rule::operator==(const Rule& other) const {
    return states == other.states && marking == other.marking && transition == other.transition &&
           (table == other.table || (table && other.table && table->text() == other.table->text()));
}

State Rule::next_state(State state, bool lives) const {
    if (state <= 1 && lives) {
        return 1;
    }
    return static_cast<State>(state == 0 ? 0 : (state + 1) % states);
}

Rule Rule::at_generation(Generation generation) const {
    if (!births_from_nothing()) {
        return *this;
    }
    return std::visit(
        [&](const auto& rule) {
            // The background is always alive if it survives; otherwise on odd generations only.
            const bool steady = survives_when_surrounded(rule);
            const bool odd = generation % 2 != 0;
            return Rule{with_inversions(rule, steady || odd, steady || !odd), states, marking};
        },
        transition);
}

void require_states(const Cells& cells, const Rule& rule) {
    if (const int highest = cells.highest_state(); highest >= rule.states) {
        throw InputError{"the pattern has cells in state {}, but the rule has only {} states; "
                         "choose a rule with at least {}",
                         highest, rule.states, highest + 1};
    }
}

} // namespace tessera
