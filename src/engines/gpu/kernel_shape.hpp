#pragma once

#include "gl/device.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace tessera::gpu {

/// Desktop systems reset a GPU that one job holds for about two seconds, so passes are cut up.
constexpr std::int64_t max_cells_at_once = std::int64_t{1} << 28U;

/// How an invocation learns the cells to the left and right of its own, at each generation.
enum class Halos {
    /// It steps them too, in one more word.
    own,
    /// From the invocations beside it. The tile is then a whole work group ...
    shared_memory,
    /// ... or lies within a subgroup.
    shuffles,
};

/// How a GPU engine cuts up its work. A rule's kernel takes as much of the width and depth as its
/// circuit leaves room for.
struct KernelShape {
    std::string_view name;
    Halos halos = Halos::own;
    /// The cells of one invocation: words of 32 across, and the most rows down. Both are powers of
    /// two, as is the most generations in a pass.
    int words = 1;
    int rows = 4;
    int generations = 1;
    /// How many invocations lie side by side in a tile. It divides `group_size`.
    int lanes = 1;
    int group_size = 1;
    /// Tiles get fewer rows until a grid has this many invocations.
    int invocations = 0;
    /// The most gates that one row may go through, and the most words that an invocation may hold,
    /// over all its words and generations.
    int gate_budget = 0;
    int register_budget = 1 << 20;
    /// The most operations on words in one dispatch. The slowest GPUs take under half a second.
    std::int64_t dispatch_budget = std::int64_t{1} << 33U;

    /// Lanes that share halos need a lane at either end, which only supplies them.
    [[nodiscard]] constexpr int tile_words() const {
        return words * (halos == Halos::own ? lanes : lanes - 2);
    }
};

/// A processor runs few invocations at once and spills registers cheaply, so tiles are large. On
/// llvmpipe, half of the time goes into the driver's loads and stores, so shallower passes are
/// slower. Larger tiles gain a tenth on a soup, and sleep less.
constexpr KernelShape software_shape{.name = "software",
                                     .words = 4,
                                     .rows = 256,
                                     .generations = 16,
                                     .group_size = 8,
                                     .invocations = 128,
                                     .gate_budget = 3200};

/// Many invocations with few registers each, and no barriers. Intel's compiler rates it best, and
/// GPUs of unknown make get it too.
constexpr KernelShape hardware_shape{.name = "hardware",
                                     .rows = 128,
                                     .generations = 4,
                                     .lanes = 32,
                                     .group_size = 32,
                                     .invocations = 8192,
                                     .gate_budget = 540,
                                     .register_budget = 48};

/// A fragment is one texel, and sees four generations ahead from the nine texels around it.
constexpr KernelShape fragment_shape{.name = "fragment", .generations = 4, .gate_budget = 1000};

/// The compute engine's shapes that a device can compile.
[[nodiscard]] std::vector<KernelShape> candidate_shapes(const gl::Capabilities& device);

/// The shape that TESSERA_GPU_SHAPE names, else the remembered one, else one for the device's make.
[[nodiscard]] KernelShape shape_for(const gl::Capabilities& device);

/// Whether a shape has been chosen for this renderer and driver version, by hand or by timing.
[[nodiscard]] bool has_chosen_shape(const gl::Capabilities& device);
/// Throws Failure if it cannot be written.
void remember_shape(const gl::Capabilities& device, const KernelShape& shape);

} // namespace tessera::gpu
