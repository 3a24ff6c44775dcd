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
        return shader_kind_ != ShaderKind::none && (options_.watched || !software_) &&
               suits_shaders(world.rule) && world.modest_for_shader();
    case Contender::cpu:
        return world.fits_dense();
    case Contender::hashlife:
        break;
    }
    return world.suits_hashlife();
}

void Contenders::make_shader() {
    std::shared_ptr<gl::HeadlessContext> context;
    try {
        context = gl::context_for_thread();
    } catch (const Failure&) {
        shader_kind_ = ShaderKind::none;
        return;
    }
    const gl::Capabilities device = gl::capabilities();
    software_ = device.software;
    shader_kind_ = device.compute ? shader_kind_ : ShaderKind::fragment;
    const KernelCheck refuse = [](const KernelFault& fault) { throw KernelFault{fault}; };
    try {
        const bool compute = shader_kind_ == ShaderKind::compute;
        shader() = compute ? gpu::make_compute_engine(std::nullopt, refuse)
                           : gpu::make_fragment_engine(refuse);
        untuned_ = compute && !software_ && !gpu::has_chosen_shape(device);
    } catch (const Failure& fault) {
        discard_shader(fault);
    }
}

void Contenders::discard_shader(const Failure& fault) {
    if (!std::exchange(warned_, true)) {
        options_.warn(fmt::format("Another engine takes over: {}", fault.what()));
    }
    replaced_.push_back(std::move(shader()));
    shader_kind_ = shader_kind_ == ShaderKind::compute ? ShaderKind::fragment : ShaderKind::none;
    untuned_ = false;
}

bool Contenders::tune_shader() {
    if (!untuned_) {
        return false;
    }
    if (!tuner_) {
        tuner_.emplace(gl::capabilities(),
                       Grid::torus(ShapeTuner::usual_side, ShapeTuner::usual_side));
    }
    tuner_->try_next();
    untuned_ = !tuner_->done();
    if (untuned_) {
        return false;
    }
    try {
        tuner_->keep_winner();
    } catch (const Failure& failure) {
        options_.warn(failure.what());
        return false;
    }
    replaced_.push_back(std::move(shader()));
    return true;
}

Engine* Contenders::get(Contender contender) {
    std::unique_ptr<Engine>& engine = engines_.at(static_cast<std::size_t>(contender));
    if (!engine && contender != Contender::shader) {
        engine =
            make_engine({contender == Contender::cpu ? EngineChoice::cpu : EngineChoice::hashlife,
                         options_.memory, options_.watched},
                        {});
    }
    while (!engine && shader_kind_ != ShaderKind::none) {
        make_shader();
    }
    return engine.get();
}

} // namespace tessera
