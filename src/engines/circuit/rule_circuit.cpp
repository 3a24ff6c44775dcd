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
    // The cell that is stepped lies the rule's range above the one whose parity the wires give.
    const auto rule_under = [&](Coordinate x, Coordinate y) {
        return rule_at(rule, {x, y - rule.range()});
    };
    const auto on_triangles = [&] {
        const auto lives = [&](Coordinate x) {
            return lives_wire(builder, *family_as<RangeRule>(rule_under(x, 0)), alive(), states);
        };
        const Wire odd = builder.odd_column();
        const Wire if_odd = lives(1);
        const Wire if_even = lives(0);
        return builder.choice(builder.differ(odd, builder.odd_row()), if_odd, if_even);
    };
    const auto in_blocks = [&] {
        std::vector<Wire> lives;
        for_each_point({0, 0, 2, 2}, [&](Point at) {
            lives.push_back(
                lives_wire(builder, *family_as<BlockRule>(rule_under(at.x, at.y)), alive()));
        });
        const Wire in_even_row = builder.choice(builder.odd_column(), lives[1], lives[0]);
        const Wire in_odd_row = builder.choice(builder.odd_column(), lives[3], lives[2]);
        return builder.choice(builder.odd_row(), in_odd_row, in_even_row);
    };
    WireNumber next = visit_family(
        rule, [&](const BlockRule& near) { return aged(lives_wire(builder, near, alive())); },
        [&](const RangeRule& wide) {
            return aged(wide.triangular() ? on_triangles()
                                          : lives_wire(builder, wide, alive(), states));
        },
        [&](const MargolusRule& /*blocks*/) { return aged(in_blocks()); },
        [&](const MarkedRule& marked) { return marking_wires(builder, marked, states); },
        [&](const RuleTable& table) { return table_wires(builder, *table.tree(), states); });
    return builder.finish(std::move(next), rule.range());
}

} // namespace tessera
