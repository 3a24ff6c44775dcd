#include "engines/circuit/circuit.hpp"

#include <algorithm>
#include <utility>

namespace tessera {

std::vector<bool> Circuit::seen_sideways() const {
    std::vector<bool> seen(gates.size());
    for (Wire wire = gates.size(); wire-- > 0;) {
        if (const Gate& gate = gates[wire]; seen[wire] || gate.operation == Operation::beside) {
            seen[gate.a] = seen[gate.b] = true;
        }
    }
    return seen;
}

CircuitBuilder::CircuitBuilder() {
    add({});
    add({Operation::invert, zero});
}

Wire CircuitBuilder::add(const Gate& gate) {
    const auto [entry, is_new] = made_.try_emplace(gate, gates_.size());
    if (is_new) {
        gates_.push_back(gate);
    }
    return entry->second;
}

Wire CircuitBuilder::beside(Wire wire, int columns) {
    return columns == 0 || wire <= one ? wire : add({Operation::beside, wire, zero, columns});
}

Wire CircuitBuilder::above(Wire wire, int rows) {
    for (; rows > 0 && wire > one; --rows) {
        wire = add({Operation::above, wire});
    }
    return wire;
}

Wire CircuitBuilder::invert(Wire a) {
    return gates_[a].operation == Operation::invert ? gates_[a].a : add({Operation::invert, a});
}

Wire CircuitBuilder::both(Wire a, Wire b) {
    return b > one && gates_[b].operation == Operation::invert ? but_not(a, gates_[b].a)
                                                               : logic(Operation::both, a, b);
}

Wire CircuitBuilder::logic(Operation operation, Wire a, Wire b) {
    const auto [lower, higher] = std::minmax(a, b);
    if (lower > one && lower != higher) {
        return add(operation == Operation::but_not ? Gate{operation, a, b}
                                                   : Gate{operation, lower, higher});
    }
    // At most one operand varies, so a truth table of two bits says all.
    const auto table_of = [](Wire wire) { return wire > one ? 0b10U : unsigned(wire) * 0b11U; };
    switch (apply_logic(operation, table_of(a), table_of(b)) & 0b11U) {
    case 0b00U:
        return zero;
    case 0b11U:
        return one;
    case 0b10U:
        return higher;
    default:
        return invert(higher);
    }
}

std::vector<bool> CircuitBuilder::needed_by(std::span<const Wire> wires) const {
    std::vector<bool> needed(gates_.size());
    needed[zero] = true;
    std::vector<Wire> open{wires.begin(), wires.end()};
    while (!open.empty()) {
        const Wire wire = open.back();
        open.pop_back();
        if (!needed[wire]) {
            needed[wire] = true;
            open.insert(open.end(), {gates_[wire].a, gates_[wire].b});
        }
    }
    return needed;
}

std::size_t CircuitBuilder::cost(Wire wire) const {
    return static_cast<std::size_t>(std::ranges::count(needed_by({&wire, 1}), true));
}

Circuit CircuitBuilder::finish(std::vector<Wire> outputs, int range) const {
    const std::vector<bool> needed = needed_by(outputs);
    Circuit circuit{.outputs = std::move(outputs), .range = range};
    std::vector<Wire> renamed(gates_.size());
    for (Wire wire = 0; wire < gates_.size(); ++wire) {
        if (needed[wire]) {
            const Gate& gate = gates_[wire];
            renamed[wire] = circuit.gates.size();
            circuit.gates.push_back(
                {gate.operation, renamed[gate.a], renamed[gate.b], gate.amount});
        }
    }
    for (Wire& output : circuit.outputs) {
        output = renamed[output];
    }
    return circuit;
}

} // namespace tessera
