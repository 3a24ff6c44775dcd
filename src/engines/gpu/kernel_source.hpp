#pragma once

#include "engines/circuit/circuit.hpp"
#include "engines/gpu/kernel_shape.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace tessera::gpu {

/// Desktop systems reset a GPU that one job holds for about two seconds, so passes are cut up.
constexpr std::int64_t max_cells_at_once = std::int64_t{1} << 28U;

/// The size of one kernel's pipeline.
struct Pipeline {
    int words = 1;
    int generations = 1;

    bool operator==(const Pipeline&) const = default;
};

/// `shape`, or for a circuit that overflows its registers, the same tiles with shared halos. An
/// invocation then holds one word and not two.
[[nodiscard]] KernelShape fitted_shape(const Circuit& circuit, const KernelShape& shape);

/// The fastest pipeline for a circuit, and one of a single generation that is quick to compile.
[[nodiscard]] Pipeline tuned_pipeline(const Circuit& circuit, const KernelShape& shape);
[[nodiscard]] Pipeline quick_pipeline(const Circuit& circuit, const KernelShape& shape);

/// The text of "settings.glsl" for any shader of an engine, and what a stepping kernel adds to it.
[[nodiscard]] std::string shape_settings(const KernelShape& shape, int planes);
[[nodiscard]] std::string pipeline_settings(const Pipeline& pipeline, bool walled);

/// The text of "circuit.glsl", as shaders/pipeline.glsl describes it.
[[nodiscard]] std::string circuit_source(const Circuit& circuit);

} // namespace tessera::gpu
