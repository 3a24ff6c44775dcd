#include "engines/contenders.hpp"

#include "engines/circuit/rule_circuit.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "engines/cpu/sparse/sparse_engine.hpp"
#include "engines/gpu/compute_engine.hpp"
#include "engines/gpu/fragment_engine.hpp"
#include "gl/device.hpp"
#include "gl/headless_context.hpp"

namespace tessera {

Contenders::Contenders(EngineOptions options)
    : options_{std::move(options)}, engine_{get(Contender::cpu)} {}

bool Contenders::skips_periods() const {
    return std::ranges::any_of(
        steady_, [&](const auto& one) { return one.get() == engine_ && one->skips(); });
}

bool Contenders::eligible(Contender contender, const WorldOutline& world) const {
    switch (contender) {
    case Contender::shader:
        // On the processor, shaders are several times slower than the cpu engine.
        return shader_kind_ != ShaderKind::none && (options_.watched || !software_) &&
               suits_shaders(world.rule) && world.modest_for_shader();
    case Contender::cpu:
        return world.fits_dense();
    case Contender::sparse:
        return world.suits_sparse();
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
        steady(Contender::shader) =
            std::make_unique<PeriodSkipper>(compute ? gpu::make_compute_engine(std::nullopt, refuse)
                                                    : gpu::make_fragment_engine(refuse),
                                            options_.clock);
        untuned_ = compute && !software_ && !gpu::has_chosen_shape(device);
    } catch (const Failure& fault) {
        discard_shader(fault);
    }
}

void Contenders::discard_shader(const Failure& fault) {
    if (!std::exchange(warned_, true)) {
        options_.warn(fmt::format("Another engine takes over: {}", fault.what()));
    }
    replaced_.push_back(std::move(steady(Contender::shader)));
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
    replaced_.push_back(std::move(steady(Contender::shader)));
    return true;
}

Engine* Contenders::get(Contender contender) {
    if (contender == Contender::hashlife) {
        if (!hashlife_) {
            hashlife_ =
                make_engine({EngineChoice::hashlife, options_.memory, options_.watched}, {});
        }
        return hashlife_.get();
    }
    std::unique_ptr<PeriodSkipper>& engine = steady(contender);
    if (!engine && contender != Contender::shader) {
        engine = std::make_unique<PeriodSkipper>(
            contender == Contender::cpu ? cpu::make_cpu_engine() : cpu::make_sparse_engine(),
            options_.clock);
    }
    while (!engine && shader_kind_ != ShaderKind::none) {
        make_shader();
    }
    return engine.get();
}

Engine& Contenders::loaded(Contender contender, const Pattern& pattern) {
    while (Engine* engine = get(contender)) {
        try {
            engine->load(pattern);
            engine->prepare(0);
            return *engine;
        } catch (const Failure& fault) {
            if (contender != Contender::shader) {
                throw;
            }
            discard_shader(fault);
        }
    }
    throw Failure{"no shader works here"};
}

void Contenders::hand_over(const Choice& choice) {
    Engine* const former = std::exchange(engine_, get(choice.contender));
    if (former != engine_) {
        // HashLife keeps what it has learnt of a rule, and a dense engine frees its field.
        former->load({.rule = former->rule()});
    }
    choice_ = choice;
}

void Contenders::load(const Choice& choice, const Pattern& pattern) {
    loaded(choice.contender, pattern);
    hand_over(choice);
}

bool Contenders::move_to(const Choice& choice) try {
    load(choice, snapshot(*engine_));
    return true;
} catch (const Error&) {
    return false;
}

void Contenders::leave_shader(const KernelFault& fault) {
    discard_shader(fault);
    if (!move_to({Contender::shader, choice_.reason})) {
        load({Contender::cpu, why::no_shader}, snapshot(*engine_));
    }
}

bool Contenders::challenge(const EngineChallenge& challenge, const WorldOutline& world,
                           Generation most, const Interrupt& interrupt) {
    const Contender contender = challenge.challenger.contender;
    Engine* challenger = eligible(contender, world) ? get(contender) : nullptr;
    // Only making the shader shows whether it runs on a GPU.
    if (challenger == nullptr || !eligible(contender, world)) {
        return false;
    }
    try {
        const Pattern start = snapshot(*engine_);
        challenger = &loaded(contender, start);
        challenger->prepare(software_ ? 0 : max_generation);
        if (wins_trial(*challenger, challenge.terms, options_.clock, interrupt)) {
            if (challenger->generation() - start.generation > most) {
                challenger->load(start);
            }
            hand_over(challenge.challenger);
            return true;
        }
    } catch (const KernelFault& fault) {
        discard_shader(fault);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a challenger that fails has lost
    }
    challenger->load({.rule = challenger->rule()});
    return false;
}

} // namespace tessera
