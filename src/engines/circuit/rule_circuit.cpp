#include "engines/circuit/rule_circuit.hpp"

#include "automaton/parity.hpp"
#include "automaton/phases.hpp"
#include "engines/circuit/family_gates.hpp"

namespace tessera {
namespace {

/// Whether a state is 2 or more.
Wire dying_wire(CircuitBuilder& builder, const WireNumber& state) {
    Wire dying = CircuitBuilder::zero;
    for (std::size_t bit = 1; bit < state.size(); ++bit) {
        dying = builder.either(dying, state[bit]);
    }
    return dying;
}

/// Rule::next_state in gates.
WireNumber next_state_wires(CircuitBuilder& builder, WireNumber state, Wire lives,
                            const Rule& rule) {
    if (rule.states == 2) {
        return {lives};
    }
    for (Wire& bit : state) {
        bit = builder.above(bit, rule.range());
    }
    const Wire dying = dying_wire(builder, state);
    const Wire next_alive = builder.but_not(lives, dying);
    // No state is higher than the last, so only the last has all of the last one's bits.
    Wire last = CircuitBuilder::one;
    for (std::size_t bit = 0; bit < state.size(); ++bit) {
        last = ((rule.states - 1) >> bit) % 2 == 1 ? builder.both(last, state[bit]) : last;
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

Wire triangle_lives_wire(CircuitBuilder& builder, const Rule& rule, Wire alive,
                         const StateGates& states) {
    // The cell that is stepped lies the rule's range above the one whose parity the wires give.
    const auto lives = [&](Coordinate x) {
        return lives_wire(builder, *family_as<RangeRule>(rule_at(rule, {x, -rule.range()})), alive,
                          states);
    };
    const Wire odd_column = builder.odd_column();
    const Wire if_odd = lives(1);
    const Wire if_even = lives(0);
    return builder.choice(builder.differ(odd_column, builder.odd_row()), if_odd, if_even);
}

/// Whether the cell one row up lives. It sees its block as if it were the top-left cell, so under
/// a rule that mirrors alike all four cells share their gates.
Wire margolus_wire(CircuitBuilder& builder, const MargolusRule& rule, Wire alive) {
    const Wire odd_column = builder.odd_column();
    const Wire odd_row = builder.odd_row();
    const Wire at_right = rule.shifted ? builder.invert(odd_column) : odd_column;
    const Wire at_bottom = rule.shifted ? odd_row : builder.invert(odd_row);
    const Wire to_the_left = builder.beside(alive, -1);
    const Wire across = builder.choice(at_right, to_the_left, builder.beside(alive, 1));
    const auto in_other_row = [&](Wire wire) {
        return builder.choice(at_bottom, builder.above(wire, 2), wire);
    };
    const std::array inputs{builder.above(alive, 1),
                            builder.above(across, 1),
                            in_other_row(alive),
                            in_other_row(across),
                            at_right,
                            at_bottom};
    // The outcome for each value of the inputs, which then halve the list one after the other.
    std::vector<Wire> outcomes;
    for (unsigned values = 0; values < 1U << inputs.size(); ++values) {
        const unsigned place = values >> 4U;
        unsigned block = 0;
        for (unsigned seen = 0; seen < 4; ++seen) {
            block |= (values >> seen) % 2 << (seen ^ place);
        }
        outcomes.push_back((rule.becomes.at(block) >> place) % 2 == 1 ? CircuitBuilder::one
                                                                      : CircuitBuilder::zero);
    }
    for (const Wire input : inputs) {
        for (std::size_t at = 0; at < outcomes.size() / 2; ++at) {
            outcomes[at] = builder.choice(input, outcomes[2 * at + 1], outcomes[2 * at]);
        }
        outcomes.resize(outcomes.size() / 2);
    }
    return outcomes.front();
}

} // namespace

bool has_circuit(const Rule& rule) {
    if (const auto* table = family_as<RuleTable>(rule)) {
        return table->tree() != nullptr && suits_gates(*table->tree());
    }
    return rule.range() <= max_circuit_range;
}

bool suits_shaders(const Rule& rule) {
    // Sums of very many weights make a shader that takes minutes to compile.
    constexpr std::size_t most_gates = 6000;
    if (const auto* table = family_as<RuleTable>(rule)) {
        return table->tree() != nullptr;
    }
    return std::ranges::all_of(Phases{rule}, [](const Rule& phase) {
        const auto* wide = family_as<RangeRule>(phase);
        return has_circuit(phase) && (wide == nullptr || wide->weights.empty() ||
                                      compile(phase).gates.size() <= most_gates);
    });
}

Circuit compile(const Rule& rule) {
    CircuitBuilder builder;
    const StateGates states{builder, rule.states};
    const WireNumber& state = states.bits();
    const auto alive = [&] { return builder.but_not(state[0], dying_wire(builder, state)); };
    const auto aged = [&](Wire lives) { return next_state_wires(builder, state, lives, rule); };
    WireNumber next = visit_family(
        rule, [&](const BlockRule& near) { return aged(lives_wire(builder, near, alive())); },
        [&](const RangeRule& wide) {
            return aged(wide.triangular() ? triangle_lives_wire(builder, rule, alive(), states)
                                          : lives_wire(builder, wide, alive(), states));
        },
        [&](const MargolusRule& blocks) { return aged(margolus_wire(builder, blocks, alive())); },
        [&](const MarkedRule& marked) { return marking_wires(builder, marked, states); },
        [&](const RuleTable& table) { return table_wires(builder, *table.tree(), states); });
    return builder.finish(std::move(next), rule.range());
}

} // namespace tessera
