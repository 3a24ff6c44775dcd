#include "engines/cpu/gate_program.hpp"

#include <algorithm>
#include <limits>

namespace tessera::cpu {
namespace {

/// Up to three wires, in order, that a wire is a function of.
using Cut = std::vector<Wire>;

/// For each wire, the inputs of the one instruction that computes it most cheaply.
std::vector<Cut> cheapest_cuts(const Circuit& circuit) {
    std::vector<double> users(circuit.gates.size());
    for (const Gate& gate : circuit.gates) {
        ++users[gate.a];
        ++users[gate.b];
    }
    std::vector<std::vector<Cut>> cuts(circuit.gates.size());
    std::vector<Cut> cheapest(circuit.gates.size());
    // What each user of a wire pays towards the instructions behind it.
    std::vector<double> share(circuit.gates.size());
    for (Wire wire = 0; wire < circuit.gates.size(); ++wire) {
        const Gate& gate = circuit.gates[wire];
        double lowest = std::numeric_limits<double>::infinity();
        const auto consider = [&](const Cut& cut) {
            double cost = 1;
            for (const Wire input : cut) {
                cost += share[input];
            }
            if (cost < lowest) {
                lowest = cost;
                cheapest[wire] = cut;
                share[wire] = cost / std::max(users[wire], 1.0);
            }
            cuts[wire].push_back(cut);
        };
        for (const Cut& first : gate.is_logic() ? cuts[gate.a] : std::vector<Cut>{}) {
            for (const Cut& second : cuts[gate.b]) {
                Cut merged;
                std::ranges::set_union(first, second, std::back_inserter(merged));
                if (merged.size() <= 3 && std::ranges::count(cuts[wire], merged) == 0) {
                    consider(merged);
                }
            }
        }
        cuts[wire].push_back(wire == CircuitBuilder::zero ? Cut{} : Cut{wire});
    }
    return cheapest;
}

unsigned table_over(const Circuit& circuit, const Cut& cut, Wire wire) {
    constexpr std::array inputs{0xF0U, 0xCCU, 0xAAU};
    if (const auto input = std::ranges::find(cut, wire); input != cut.end()) {
        return inputs.at(static_cast<std::size_t>(input - cut.begin()));
    }
    const Gate& gate = circuit.gates[wire];
    return gate.is_logic() ? apply_logic(gate.operation, table_over(circuit, cut, gate.a),
                                         table_over(circuit, cut, gate.b))
                           : 0;
}

/// Emits each instruction after those that it needs, every one with a slot of its own.
class Assembler {
public:
    explicit Assembler(const Circuit& circuit)
        : circuit_{circuit}, cuts_{cheapest_cuts(circuit)},
          program_{.slots = 2 * circuit.outputs.size()} {}

    GateProgram run() {
        std::size_t slot = circuit_.outputs.size();
        for (const Wire output : circuit_.outputs) {
            const bool computed = output == 0 || circuit_.gates[output].is_logic();
            emit_gate(output, computed ? cuts_[output] : Cut{output}, slot++);
        }
        return program_;
    }

private:
    void emit_gate(Wire wire, const Cut& cut, std::size_t slot) {
        Instruction instruction{.table = static_cast<GateTable>(table_over(circuit_, cut, wire)),
                                .output = slot};
        std::ranges::transform(cut, instruction.inputs.begin(),
                               [this](Wire input) { return operand(input); });
        program_.instructions.push_back(instruction);
    }

    Operand operand(Wire wire) {
        const Gate& gate = circuit_.gates[wire];
        if (gate.operation == Operation::state) {
            return {static_cast<std::size_t>(gate.amount)};
        }
        if (gate.operation == Operation::above) {
            const Operand lower = operand(gate.a);
            return {lower.slot, lower.rows_up + 1};
        }
        const auto [entry, is_new] = slots_.try_emplace(wire, program_.slots);
        const std::size_t slot = entry->second;
        program_.slots += is_new ? 1 : 0;
        if (is_new && gate.operation == Operation::beside) {
            const Operand alive = operand(gate.a);
            program_.instructions.push_back(
                {.columns = gate.amount, .inputs = {alive}, .output = slot});
        } else if (is_new && gate.operation == Operation::odd) {
            constexpr Word odd_columns = 0xAAAA'AAAA;
            program_.instructions.push_back({.output = slot,
                                             .stripes = gate.amount == 0
                                                            ? std::array{odd_columns, odd_columns}
                                                            : std::array{Word{0}, ~Word{0}}});
        } else if (is_new) {
            emit_gate(wire, cuts_[wire], slot);
        }
        return {slot};
    }

    const Circuit& circuit_;
    std::vector<Cut> cuts_;
    std::map<Wire, std::size_t> slots_;
    GateProgram program_;
};

/// Gives each result a slot whose last reader has run. The first `fixed` slots stay as they are.
GateProgram with_shared_slots(GateProgram program, std::size_t fixed) {
    std::vector<int> readers(program.slots);
    for (const Instruction& instruction : program.instructions) {
        for (const Operand& input : instruction.inputs) {
            ++readers[input.slot];
        }
    }
    std::vector<std::size_t> renamed(program.slots);
    std::vector<std::size_t> free;
    program.slots = fixed;
    for (Instruction& instruction : program.instructions) {
        if (instruction.output >= fixed) {
            if (free.empty()) {
                free.push_back(program.slots++);
            }
            instruction.output = renamed[instruction.output] = free.back();
            free.pop_back();
        }
        for (Operand& input : instruction.inputs) {
            if (input.slot >= fixed) {
                if (--readers[input.slot] == 0) {
                    free.push_back(renamed[input.slot]);
                }
                input.slot = renamed[input.slot];
            }
        }
    }
    return program;
}

} // namespace

GateProgram assemble(const Circuit& circuit) {
    return with_shared_slots(Assembler{circuit}.run(), 2 * circuit.outputs.size());
}

} // namespace tessera::cpu
