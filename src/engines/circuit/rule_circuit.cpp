#include "engines/circuit/rule_circuit.hpp"

#include "automaton/table/rule_table.hpp"
#include "engines/circuit/counting.hpp"
#include "engines/circuit/marking_gates.hpp"
#include "engines/circuit/table_gates.hpp"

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

bool has_circuit(const Rule& rule) {
    if (rule.table && !rule.follows_transition()) {
        return rule.table->tree() != nullptr && suits_gates(*rule.table->tree());
    }
    return rule.range() <= max_circuit_range;
}

bool suits_shaders(const Rule& rule) {
    // Sums of very many weights make a shader that takes minutes to compile.
    constexpr std::size_t most_gates = 6000;
    const auto* wide = std::get_if<RangeRule>(&rule.transition);
    if (wide == nullptr) {
        return rule.follows_transition() || !rule.table || rule.table->tree() != nullptr;
    }
    return has_circuit(rule) && (wide->weights.empty() || compile(rule).gates.size() <= most_gates);
}

Circuit compile(const Rule& rule) {
    CircuitBuilder builder;
    const StateGates states{builder, rule.states};
    const auto* near = std::get_if<BlockRule>(&rule.transition);
    if (!rule.follows_transition()) {
        return builder.finish(rule.table ? table_wires(builder, *rule.table->tree(), states)
                                         : marking_wires(builder, rule.marking, *near, states),
                              1);
    }
    const WireNumber& state = states.bits();
    const Wire alive = builder.but_not(state[0], dying_wire(builder, state));
    const Wire lives =
        near != nullptr ? lives_wire(builder, *near, alive)
                        : lives_wire(builder, std::get<RangeRule>(rule.transition), alive, states);
    WireNumber centre_state;
    for (const Wire bit : state) {
        centre_state.push_back(builder.above(bit, rule.range()));
    }
    return builder.finish(rule.states == 2
                              ? WireNumber{lives}
                              : next_state_wires(builder, centre_state, lives, rule.states),
                          rule.range());
}

} // namespace tessera
