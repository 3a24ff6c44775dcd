#include "engines/gpu/kernel_source.hpp"

#include "engines/dense/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tessera::gpu {
namespace {

Pipeline largest_within(const Circuit& circuit, Pipeline most, int budget) {
    const auto gates = static_cast<int>(std::ranges::count_if(circuit.gates, [](const Gate& gate) {
        return gate.is_logic() || gate.operation == Operation::beside;
    }));
    const auto too_large = [&] { return (most.words + 1) * most.generations * gates > budget; };
    while (most.generations > 1 && (too_large() || most.generations * circuit.range > max_halo)) {
        most.generations /= 2;
    }
    while (most.words > 1 && too_large()) {
        most.words /= 2;
    }
    return most;
}

std::string expression_of(const Gate& gate, Wire wire) {
    switch (gate.operation) {
    case Operation::zero:
        return "0u";
    case Operation::state:
        return fmt::format("word.planes[{}]", gate.amount);
    case Operation::beside:
        return gate.amount > 0 ? fmt::format("(w{} >> {}) | (right << {})", gate.a, gate.amount,
                                             32 - gate.amount)
                               : fmt::format("(w{} << {}) | (left >> {})", gate.a, -gate.amount,
                                             32 + gate.amount);
    case Operation::above:
        return fmt::format("memory.w{0}; memory.w{0} = w{1}", wire, gate.a);
    case Operation::invert:
        return fmt::format("~w{}", gate.a);
    case Operation::both:
        return fmt::format("w{} & w{}", gate.a, gate.b);
    case Operation::either:
        return fmt::format("w{} | w{}", gate.a, gate.b);
    case Operation::differ:
        return fmt::format("w{} ^ w{}", gate.a, gate.b);
    case Operation::but_not:
        break;
    }
    return fmt::format("w{} & ~w{}", gate.a, gate.b);
}

} // namespace

Pipeline tuned_pipeline(const Circuit& circuit, const KernelShape& shape) {
    return largest_within(circuit, {shape.tile_words, shape.generations}, shape.gate_budget);
}

Pipeline quick_pipeline(const Circuit& circuit, const KernelShape& shape) {
    constexpr int quick_budget = 400;
    return largest_within(circuit, {shape.tile_words, 1},
                          std::min(quick_budget, shape.gate_budget));
}

std::string shape_settings(const KernelShape& shape, int planes) {
    return fmt::format(
        "#define PLANES {}\n#define TILE_WORDS {}\n#define TILE_ROWS {}\n#define GROUP_SIZE {}\n",
        planes, shape.tile_words, shape.tile_rows, shape.group_size);
}

std::string pipeline_settings(const Pipeline& pipeline, bool walled) {
    return fmt::format("#define WORDS {}\n#define GENERATIONS {}\n#define WALLED {:d}\n",
                       pipeline.words, pipeline.generations, walled);
}

std::string circuit_source(const Circuit& circuit) {
    // GLSL has no empty structs, and a rule that ignores its cells remembers nothing.
    std::string memory = "    uint nothing;\n";
    std::string body;
    for (Wire wire = 0; wire < circuit.gates.size(); ++wire) {
        const Gate& gate = circuit.gates[wire];
        body += fmt::format("    uint w{} = {};\n", wire, expression_of(gate, wire));
        memory += gate.operation == Operation::above ? fmt::format("    uint w{};\n", wire) : "";
    }
    for (std::size_t plane = 0; plane < circuit.outputs.size(); ++plane) {
        body += fmt::format("    word.planes[{}] = w{};\n", plane, circuit.outputs[plane]);
    }
    return fmt::format("#define RANGE {}\nstruct Memory {{\n{}}};\n"
                       "Word next_word(inout Memory memory, Word word, uint left, uint right) {{\n"
                       "{}    return word;\n}}\n",
                       circuit.range, memory, body);
}

} // namespace tessera::gpu
