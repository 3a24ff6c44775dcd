#include "engines/shape_tuner.hpp"

#include "automaton/soup.hpp"
#include "engines/gpu/compute_engine.hpp"

namespace tessera {

ShapeTuner::ShapeTuner(gl::Capabilities device, const Grid& grid)
    : device_{std::move(device)}, grid_{grid}, waiting_{gpu::candidate_shapes(device_)} {
    // Wider than the widest tile. The steps make whole passes, both with and without comparing.
    const Grid torus = Grid::torus(2100, 40);
    check_ = {{soup_cells({}, torus.area()), {}, torus}, {1, 50}, true};
    expected_ = expected_cells(check_);
}

ShapeTiming ShapeTuner::try_next() {
    constexpr double seconds_each = 0.1;
    ShapeTiming timing{.shape = waiting_.front()};
    waiting_.erase(waiting_.begin());
    try {
        const std::unique_ptr<Engine> engine = gpu::make_compute_engine(timing.shape);
        if (const auto mismatch = find_mismatch(*engine, check_, expected_)) {
            throw KernelFault{"{}", *mismatch};
        }
        timing.throughput = measure_throughput(*engine, {}, grid_, seconds_each);
        if (!fastest_ || timing.throughput.cell_updates_per_second >
                             fastest_->throughput.cell_updates_per_second) {
            fastest_ = timing;
        }
    } catch (const Error& error) {
        timing.fault = error.what();
    }
    return timing;
}

gpu::KernelShape ShapeTuner::keep_winner() {
    if (!fastest_) {
        throw Failure{"no kernel shape works on {}; update the graphics driver", device_.renderer};
    }
    gpu::remember_shape(device_, fastest_->shape);
    return fastest_->shape;
}

} // namespace tessera
