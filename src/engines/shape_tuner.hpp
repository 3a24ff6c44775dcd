#pragma once

#include "engines/gpu/kernel_shape.hpp"
#include "engines/throughput.hpp"
#include "engines/verify/verification.hpp"

namespace tessera {

struct ShapeTiming {
    gpu::KernelShape shape;
    Throughput throughput;
    /// Why it must not be used; empty if it gave the reference engine's cells.
    std::string fault;
};

/// Finds the fastest shape of the compute kernel on this thread's device, a candidate at a time.
class ShapeTuner {
public:
    /// Large enough to fill a card, and small enough for any.
    static constexpr Coordinate usual_side = 8192;

    /// It times Life on `grid`.
    ShapeTuner(gl::Capabilities device, const Grid& grid);

    [[nodiscard]] bool done() const { return waiting_.empty(); }
    /// Checks the next candidate against the reference engine, and times it.
    ShapeTiming try_next();
    /// Remembers the fastest for the device, and gives it. Throws Failure if none was right.
    gpu::KernelShape keep_winner();

private:
    gl::Capabilities device_;
    Grid grid_;
    std::vector<gpu::KernelShape> waiting_;
    Trial check_;
    std::vector<Cells> expected_;
    std::optional<ShapeTiming> fastest_;
};

} // namespace tessera
