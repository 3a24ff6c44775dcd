#pragma once

#include "engines/circuit/circuit.hpp"
#include "engines/gpu/kernel_shape.hpp"

namespace tessera::gpu {

/// How many words an invocation steps side by side, and through how many generations.
struct Pipeline {
    int words = 1;
    int generations = 1;

    auto operator<=>(const Pipeline&) const = default;
};

/// How much of a shape a rule's kernel takes, so that it fits a GPU's registers.
struct KernelPlan {
    KernelShape shape;
    Pipeline pipeline;
    /// Whether even one generation of four rows is too much, and row_by_row.glsl steps the cells.
    bool row_by_row = false;
    /// How many of the words that such a kernel remembers are in shared memory.
    std::ptrdiff_t shared_words = 0;
};

/// The fastest kernel for a circuit, and one of a single generation that is quick to compile.
[[nodiscard]] KernelPlan tuned_plan(const Circuit& circuit, const KernelShape& shape);
[[nodiscard]] KernelPlan quick_plan(const Circuit& circuit, const KernelShape& shape);

} // namespace tessera::gpu
