#include "engines/gpu/kernel_source.hpp"

#include "engines/dense/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tessera::gpu {
namespace {

/// Roughly how many words an invocation holds.
std::ptrdiff_t registers_of(const Circuit& circuit, const KernelShape& shape, Pipeline pipeline) {
    const auto remembered = std::ranges::count(circuit.gates, Operation::above, &Gate::operation);
    // Four rows are on their way through. If the output lags by part of a texel, four more wait.
    const std::ptrdiff_t rows = pipeline.generations * circuit.range % 4 == 0 ? 4 : 8;
    return (pipeline.words + (shape.halos == Halos::own ? 1 : 0)) *
           (pipeline.generations * remembered + rows * std::ssize(circuit.outputs));
}

Pipeline largest_within(const Circuit& circuit, const KernelShape& shape, Pipeline most,
                        int gate_budget) {
    const auto gates = std::ranges::count_if(circuit.gates, [](const Gate& gate) {
        return gate.is_logic() || gate.operation == Operation::beside;
    });
    const auto too_large = [&] {
        const std::ptrdiff_t words = most.words + (shape.halos == Halos::own ? 1 : 0);
        return words * most.generations * gates > gate_budget ||
               registers_of(circuit, shape, most) > shape.register_budget;
    };
    // Where lanes share halos, width saves little, so it goes before depth.
    while (shape.halos != Halos::own && most.words > 1 && too_large()) {
        most.words /= 2;
    }
    while (most.generations > 1 && (too_large() || most.generations * circuit.range > max_halo)) {
        most.generations /= 2;
    }
    while (most.words > 1 && too_large()) {
        most.words /= 2;
    }
    return most;
}

/// A gate's value in one of the three words that a circuit sees: `own`, `left` or `right`.
std::string expression_of(const Gate& gate, Wire wire, std::string_view word) {
    switch (gate.operation) {
    case Operation::zero:
        return "0u";
    case Operation::state:
        return fmt::format("{}.planes[{}]", word, gate.amount);
    case Operation::beside:
        return gate.amount > 0 ? fmt::format("(own{0} >> {1}) | (right{0} << {2})", gate.a,
                                             gate.amount, 32 - gate.amount)
                               : fmt::format("(own{0} << {1}) | (left{0} >> {2})", gate.a,
                                             -gate.amount, 32 + gate.amount);
    case Operation::above:
        return fmt::format("memory.w{0}; memory.w{0} = own{1}", wire, gate.a);
    case Operation::invert:
        return fmt::format("~{}{}", word, gate.a);
    case Operation::both:
        return fmt::format("{0}{1} & {0}{2}", word, gate.a, gate.b);
    case Operation::either:
        return fmt::format("{0}{1} | {0}{2}", word, gate.a, gate.b);
    case Operation::differ:
        return fmt::format("{0}{1} ^ {0}{2}", word, gate.a, gate.b);
    case Operation::but_not:
        break;
    }
    return fmt::format("{0}{1} & ~{0}{2}", word, gate.a, gate.b);
}

/// The wires whose values in the words to the left and right are needed too. The compiler finds
/// that those words work them out anyway.
std::vector<bool> wires_seen_sideways(const Circuit& circuit) {
    std::vector<bool> seen(circuit.gates.size());
    for (Wire wire = circuit.gates.size(); wire-- > 0;) {
        if (const Gate& gate = circuit.gates[wire];
            seen[wire] || gate.operation == Operation::beside) {
            seen[gate.a] = seen[gate.b] = true;
        }
    }
    return seen;
}

} // namespace

KernelShape fitted_shape(const Circuit& circuit, const KernelShape& shape) {
    KernelShape fitted = shape;
    if (shape.halos == Halos::own && shape.lanes == shape.group_size &&
        registers_of(circuit, shape, {}) > shape.register_budget) {
        fitted.halos = Halos::shared_memory;
        fitted.lanes = fitted.group_size = shape.lanes + 2;
    }
    return fitted;
}

Pipeline tuned_pipeline(const Circuit& circuit, const KernelShape& shape) {
    return largest_within(circuit, shape, {shape.words, shape.generations}, shape.gate_budget);
}

Pipeline quick_pipeline(const Circuit& circuit, const KernelShape& shape) {
    constexpr int quick_budget = 400;
    return largest_within(circuit, shape, {shape.words, 1},
                          std::min(quick_budget, shape.gate_budget));
}

std::string shape_settings(const KernelShape& shape, int planes) {
    return fmt::format("#define PLANES {}\n#define TILE_WORDS {}\n#define LANES {}\n#define "
                       "GROUP_SIZE {}\n#define HALOS_SHARED {:d}\n#define HALOS_SHUFFLED {:d}\n",
                       planes, shape.tile_words(), shape.lanes, shape.group_size,
                       shape.halos != Halos::own, shape.halos == Halos::shuffles);
}

std::string pipeline_settings(const Pipeline& pipeline, bool walled) {
    return fmt::format("#define WORDS {}\n#define GENERATIONS {}\n#define WALLED {:d}\n",
                       pipeline.words, pipeline.generations, walled);
}

std::string circuit_source(const Circuit& circuit) {
    // GLSL has no empty structs, and a rule that ignores its cells remembers nothing.
    std::string memory = "    uint nothing;\n";
    std::string body;
    const std::vector<bool> sideways = wires_seen_sideways(circuit);
    for (Wire wire = 0; wire < circuit.gates.size(); ++wire) {
        const Gate& gate = circuit.gates[wire];
        for (const std::string_view word : {"own", "left", "right"}) {
            if (word == "own" || sideways[wire]) {
                body += fmt::format("    uint {}{} = {};\n", word, wire,
                                    expression_of(gate, wire, word));
            }
        }
        memory += gate.operation == Operation::above ? fmt::format("    uint w{};\n", wire) : "";
    }
    for (std::size_t plane = 0; plane < circuit.outputs.size(); ++plane) {
        body += fmt::format("    own.planes[{}] = own{};\n", plane, circuit.outputs[plane]);
    }
    return fmt::format("#define RANGE {}\nstruct Memory {{\n{}}};\n"
                       "Word next_word(inout Memory memory, Word own, Word left, Word right) {{\n"
                       "{}    return own;\n}}\n",
                       circuit.range, memory, body);
}

} // namespace tessera::gpu
