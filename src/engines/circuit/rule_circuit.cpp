#include "engines/circuit/rule_circuit.hpp"

#include "engines/circuit/synthesis.hpp"

#include <array>
#include <bit>
#include <deque>

namespace tessera {
namespace {

/// A binary number, lowest bit first.
using WireNumber = std::vector<Wire>;

struct AdderOutput {
    Wire sum;
    Wire carry;
};

AdderOutput full_adder(CircuitBuilder& builder, Wire a, Wire b, Wire c) {
    const Wire odd = builder.differ(a, b);
    return {builder.differ(odd, c), builder.either(builder.both(a, b), builder.both(odd, c))};
}

/// The sum of some numbers, which is known to be at most `most`.
WireNumber sum_of(CircuitBuilder& builder, const std::vector<WireNumber>& terms, int most) {
    WireNumber sum;
    std::deque<Wire> column;
    for (std::size_t bit = 0; (most >> bit) != 0; ++bit) {
        for (const WireNumber& term : terms) {
            if (bit < term.size()) {
                column.push_front(term[bit]);
            }
        }
        std::deque<Wire> carries;
        while (column.size() > 1) {
            const Wire third = column.size() > 2 ? column[2] : CircuitBuilder::zero;
            const AdderOutput added = full_adder(builder, column[0], column[1], third);
            column.erase(column.begin(), column.size() > 2 ? column.begin() + 3 : column.end());
            column.push_back(added.sum);
            carries.push_back(added.carry);
        }
        sum.push_back(column.empty() ? CircuitBuilder::zero : column.front());
        column = carries;
    }
    return sum;
}

template <class Holds>
Situations situations_where(unsigned count, Holds holds) {
    Situations found;
    for (unsigned situation = 0; situation < count; ++situation) {
        found[situation] = holds(situation);
    }
    return found;
}

/// A situation is a 3x3 block. Each row's three cells are added once, and the sum serves three
/// rows of output; the cells themselves are only consulted where their positions matter.
Wire lives_wire(CircuitBuilder& builder, const BlockRule& rule, Wire alive) {
    const auto where = [](auto holds) { return situations_where(block_count, holds); };
    std::vector<Signal> cells;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            cells.push_back({builder.above(builder.beside(alive, dx), 1 - dy),
                             where([&](Block block) { return (block & block_bit(dx, dy)) != 0; })});
        }
    }

    const AdderOutput row =
        full_adder(builder, builder.beside(alive, -1), alive, builder.beside(alive, 1));
    std::vector<Signal> sums{cells[4]};
    for (const int bit : {0, 1}) {
        const Wire term = bit == 0 ? row.sum : row.carry;
        const AdderOutput column =
            full_adder(builder, builder.above(term, 2), builder.above(term, 1), term);
        const auto rows_with_bit = [bit](Block block) {
            const auto in = [&](Block mask) { return (std::popcount(block & mask) >> bit) & 1; };
            return in(0b111'000'000) + in(0b000'111'000) + in(0b000'000'111);
        };
        sums.push_back({column.sum, where([&](Block b) { return rows_with_bit(b) % 2 == 1; })});
        sums.push_back({column.carry, where([&](Block b) { return rows_with_bit(b) >= 2; })});
    }

    const Specification function{where([&](Block block) { return rule.lives[block]; }),
                                 where([](Block) { return true; })};
    if (rule.neighbourhood == Neighbourhood::moore && rule.totals()) {
        return synthesise(builder, function, {sums});
    }
    const Wire by_cells = synthesise(builder, function, {cells});
    const Wire by_sums = synthesise(builder, function, {sums, cells});
    return builder.cost(by_sums) < builder.cost(by_cells) ? by_sums : by_cells;
}

/// The live cells in a rule's neighbourhood, the centre included.
WireNumber neighbourhood_total(CircuitBuilder& builder, const RangeRule& rule, Wire alive) {
    // Each width's sum builds on the last narrower one.
    std::map<int, WireNumber> row_sums;
    for (int dy = 0; dy <= rule.range; ++dy) {
        row_sums[rule.half_width(dy)];
    }
    WireNumber narrower{alive};
    int reached = 0;
    for (auto& [half_width, sum] : row_sums) {
        std::vector<WireNumber> terms{narrower};
        while (reached < half_width) {
            ++reached;
            terms.push_back({builder.beside(alive, reached)});
            terms.push_back({builder.beside(alive, -reached)});
        }
        narrower = sum = sum_of(builder, terms, 2 * half_width + 1);
    }

    std::vector<WireNumber> rows;
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        for (Wire& bit : rows.emplace_back(row_sums[rule.half_width(dy)])) {
            bit = builder.above(bit, rule.range - dy);
        }
    }
    return sum_of(builder, rows, rule.neighbour_count() + 1);
}

/// A situation is twice the neighbourhood's total, plus one if the centre is alive.
Wire lives_wire(CircuitBuilder& builder, const RangeRule& rule, Wire alive) {
    const int most = rule.neighbour_count();
    const auto where = [&](auto holds) {
        return situations_where(2 * static_cast<unsigned>(most + 2), [&](unsigned situation) {
            return holds(static_cast<int>(situation / 2), static_cast<int>(situation % 2));
        });
    };
    // Intervals are cheapest when the highest bit is asked first.
    std::vector<std::vector<Signal>> tiers{
        {{builder.above(alive, rule.range), where([](int, int centre) { return centre == 1; })}}};
    const WireNumber total = neighbourhood_total(builder, rule, alive);
    for (std::size_t bit = total.size(); bit-- > 0;) {
        tiers.push_back({{total[bit], where([&](int sum, int) { return (sum >> bit) % 2 == 1; })}});
    }
    return synthesise(
        builder,
        {where([&](int sum, int centre) { return rule.lives(centre == 1, sum - centre); }),
         where([&](int sum, int centre) { return sum >= centre && sum - centre <= most; })},
        tiers);
}

/// Whether a state is 2 or more.
Wire dying_wire(CircuitBuilder& builder, const WireNumber& state) {
    Wire dying = CircuitBuilder::zero;
    for (std::size_t bit = 1; bit < state.size(); ++bit) {
        dying = builder.either(dying, state[bit]);
    }
    return dying;
}

/// Rule::next_state in gates.
WireNumber next_state_wires(CircuitBuilder& builder, const WireNumber& state, Wire lives,
                            int states) {
    const Wire dying = dying_wire(builder, state);
    const Wire next_alive = builder.but_not(lives, dying);
    // No state is higher than the last, so only the last has all of the last one's bits.
    Wire last = CircuitBuilder::one;
    for (std::size_t bit = 0; bit < state.size(); ++bit) {
        last = ((states - 1) >> bit) % 2 == 1 ? builder.both(last, state[bit]) : last;
    }
    Wire carry = builder.but_not(builder.either(dying, state[0]), next_alive);
    WireNumber next;
    for (const Wire bit : state) {
        next.push_back(builder.but_not(builder.differ(bit, carry), last));
        carry = builder.both(bit, carry);
    }
    next[0] = builder.either(next[0], next_alive);
    return next;
}

} // namespace

Circuit compile(const Rule& rule) {
    CircuitBuilder builder;
    WireNumber state;
    WireNumber centre_state;
    for (int plane = 0; plane < rule.planes(); ++plane) {
        state.push_back(builder.state(plane));
        centre_state.push_back(builder.above(state.back(), rule.range()));
    }
    const Wire alive = builder.but_not(state[0], dying_wire(builder, state));
    const Wire lives =
        std::visit([&](const auto& transition) { return lives_wire(builder, transition, alive); },
                   rule.transition);
    return builder.finish(rule.states == 2
                              ? WireNumber{lives}
                              : next_state_wires(builder, centre_state, lives, rule.states),
                          rule.range());
}

} // namespace tessera
