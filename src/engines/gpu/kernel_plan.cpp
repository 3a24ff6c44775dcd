#include "engines/gpu/kernel_plan.hpp"

#include "engines/dense/layout.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace tessera::gpu {
namespace {

/// How many gates take an instruction.
std::ptrdiff_t gates_of(const Circuit& circuit) {
    return std::ranges::count_if(circuit.gates, [](const Gate& gate) {
        return gate.is_logic() || gate.operation == Operation::beside;
    });
}

/// How many words a circuit keeps from one row to the next.
std::ptrdiff_t words_remembered(const Circuit& circuit) {
    return std::ranges::count(circuit.gates, Operation::above, &Gate::operation);
}

/// The most results that wait for a later gate at one time.
std::ptrdiff_t words_in_flight(const Circuit& circuit) {
    const std::vector<bool> sideways = circuit.seen_sideways();
    const auto words_of = [&](Wire wire) {
        const int copies = sideways[wire] ? 3 : 1;
        // What comes from above is in the register that remembered it.
        return circuit.gates[wire].operation == Operation::above ? 0 : copies;
    };
    std::set<Wire> waiting{circuit.outputs.begin(), circuit.outputs.end()};
    int most = 0;
    for (Wire wire = circuit.gates.size(); wire-- > 0;) {
        waiting.erase(wire);
        waiting.insert({circuit.gates[wire].a, circuit.gates[wire].b});
        most = std::max(
            most, std::transform_reduce(waiting.begin(), waiting.end(), 0, std::plus{}, words_of));
    }
    return most;
}

/// Roughly how many words an invocation holds.
std::ptrdiff_t registers_of(const Circuit& circuit, const KernelShape& shape, Pipeline pipeline) {
    // Four rows are on their way through. More wait if they are shared or lag by part of a texel.
    const std::ptrdiff_t rows =
        shape.halos == Halos::own && pipeline.generations * circuit.range % 4 == 0 ? 4 : 8;
    return (pipeline.words + (shape.halos == Halos::own ? 1 : 0)) *
           (pipeline.generations * words_remembered(circuit) + rows * std::ssize(circuit.outputs));
}

Pipeline largest_within(const Circuit& circuit, const KernelShape& shape, Pipeline most,
                        int gate_budget) {
    const std::ptrdiff_t gates = gates_of(circuit);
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

/// `shape`, or for a circuit that overflows its registers, the same tiles with shared halos. An
/// invocation then holds one word and not two.
KernelShape fitted_shape(const Circuit& circuit, const KernelShape& shape) {
    KernelShape fitted = shape;
    if (shape.halos == Halos::own && shape.lanes == shape.group_size &&
        registers_of(circuit, shape, {}) > shape.register_budget) {
        fitted.halos = Halos::shared_memory;
        fitted.lanes = fitted.group_size = shape.lanes + 2;
    }
    return fitted;
}

KernelPlan plan_within(const Circuit& circuit, const KernelShape& wanted, int generations,
                       int gate_budget) {
    const KernelShape shape = fitted_shape(circuit, wanted);
    KernelPlan plan{shape, largest_within(circuit, shape, {shape.words, generations}, gate_budget)};
    if (shape.halos == Halos::own || plan.pipeline != Pipeline{}) {
        return plan;
    }
    // A budget leaves a quarter as much again for results in flight, and large circuits take more.
    const std::ptrdiff_t registers = shape.register_budget * 5 / 4 - words_in_flight(circuit);
    // From range 4, compilers interleave the long sums of four rows, which no budget foresees.
    plan.row_by_row = circuit.range > 3 || registers_of(circuit, shape, {}) > registers;
    // OpenGL promises a work group 32 KiB. Four rows wait there before the circuit, and four after.
    const std::ptrdiff_t room = 8192 / shape.group_size - 8 * std::ssize(circuit.outputs);
    const std::ptrdiff_t remembered = words_remembered(circuit);
    plan.shared_words =
        std::clamp<std::ptrdiff_t>(remembered - registers, 0, std::min(remembered, room));
    return plan;
}

} // namespace

KernelPlan tuned_plan(const Circuit& circuit, const KernelShape& shape) {
    return plan_within(circuit, shape, shape.generations, shape.gate_budget);
}

KernelPlan quick_plan(const Circuit& circuit, const KernelShape& shape) {
    constexpr int quick_budget = 400;
    return plan_within(circuit, shape, 1, std::min(quick_budget, shape.gate_budget));
}

} // namespace tessera::gpu
