#pragma once

#include "engines/circuit/circuit.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace tessera::gpu {

/// Desktop systems reset a GPU that one job holds for about two seconds, so passes are cut up.
constexpr std::int64_t max_cells_at_once = std::int64_t{1} << 28U;

/// How a GPU engine cuts up its work. A rule's kernel takes as much of the width and depth as its
/// circuit leaves room for.
struct KernelShape {
    std::string_view name;
    /// The cells of one invocation: words of 32 across, a power of two, and rows down, a multiple
    /// of 4.
    int tile_words = 1;
    int tile_rows = 4;
    /// The most generations in a pass: a power of two.
    int generations = 1;
    int group_size = 1;
    /// The most gates that one row may go through, over all its words and generations.
    int gate_budget = 0;
};

/// A processor runs few invocations at once and spills registers cheaply, so tiles are large.
constexpr KernelShape software_shape{"software", 4, 256, 16, 8, 3200};
/// A GPU wants many thousands of invocations with few registers each.
constexpr KernelShape hardware_shape{"hardware", 2, 32, 4, 64, 540};
/// A fragment is one texel, and sees four generations ahead from the nine texels around it.
constexpr KernelShape fragment_shape{"fragment", 1, 4, 4, 1, 1000};

/// The size of one kernel's pipeline.
struct Pipeline {
    int words = 1;
    int generations = 1;

    bool operator==(const Pipeline&) const = default;
};

/// The fastest pipeline for a circuit, and one of a single generation that is quick to compile.
[[nodiscard]] Pipeline tuned_pipeline(const Circuit& circuit, const KernelShape& shape);
[[nodiscard]] Pipeline quick_pipeline(const Circuit& circuit, const KernelShape& shape);

/// The text of "settings.glsl" for any shader of an engine, and what a stepping kernel adds to it.
[[nodiscard]] std::string shape_settings(const KernelShape& shape, int planes);
[[nodiscard]] std::string pipeline_settings(const Pipeline& pipeline, bool walled);

/// The text of "circuit.glsl", as shaders/pipeline.glsl describes it.
[[nodiscard]] std::string circuit_source(const Circuit& circuit);

} // namespace tessera::gpu
