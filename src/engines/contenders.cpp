#include "engines/contenders.hpp"

#include "engines/circuit/rule_circuit.hpp"
#include "engines/gpu/compute_engine.hpp"
#include "engines/gpu/fragment_engine.hpp"
#include "engines/hashlife/hashlife_engine.hpp"
#include "gl/device.hpp"
#include "gl/headless_context.hpp"

namespace tessera {

bool WorldOutline::fits_dense() const {
    constexpr Coordinate roomy_side = max_grid_side - 4096;
    return !suits_hashlife() ||
           std::max(statistics.bounds.width, statistics.bounds.height) <= roomy_side;
}

bool WorldOutline::modest_for_shader() const {
    // Two generations of a square of this side take 16 MiB.
    constexpr double modest_area = 8192.0 * 8192;
    constexpr double cells_per_live_cell = 64;
    return grid.bounded() ||
           (fits_dense() &&
            statistics.bounds.rough_area() <=
                std::max(modest_area,
                         cells_per_live_cell * static_cast<double>(statistics.population)));
}

bool WorldOutline::suits_hashlife() const {
    return grid.width == 0 && grid.height == 0 && hashlife::supports(rule);
}

bool Contenders::eligible(Contender contender, const WorldOutline& world) const {
    switch (contender) {
    case Contender::shader:
        // On the processor, shaders are several times slower than the cpu engine.
        return !no_opengl_ && (options_.watched || !software_) && suits_shaders(world.rule) &&
               world.modest_for_shader();
    case Contender::cpu:
        return world.fits_dense();
    case Contender::hashlife:
        break;
    }
    return world.suits_hashlife();
}

void Contenders::make_shader() {
    try {
        const std::shared_ptr<gl::HeadlessContext> context = gl::context_for_thread();
        const gl::Capabilities device = gl::capabilities();
        software_ = device.software;
        engines_[static_cast<std::size_t>(Contender::shader)] =
            device.compute ? gpu::make_compute_engine() : gpu::make_fragment_engine();
    } catch (const Failure&) {
        no_opengl_ = true;
    }
}

Engine* Contenders::get(Contender contender) {
    std::unique_ptr<Engine>& engine = engines_.at(static_cast<std::size_t>(contender));
    if (!engine && contender != Contender::shader) {
        engine =
            make_engine({contender == Contender::cpu ? EngineChoice::cpu : EngineChoice::hashlife,
                         options_.memory, options_.watched},
                        {});
    } else if (!engine && !no_opengl_) {
        make_shader();
    }
    return engine.get();
}

} // namespace tessera
