#include "engines/engines.hpp"

#include "automaton/reference_engine.hpp"
#include "engines/automatic_engine.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "engines/gpu/compute_engine.hpp"
#include "engines/gpu/fragment_engine.hpp"
#include "engines/hashlife/hashlife_engine.hpp"
#include "gl/device.hpp"
#include "gl/headless_context.hpp"
#include "support/error.hpp"

namespace tessera {
namespace {

hashlife::MemoryPolicy memory_policy(const EngineOptions& options) {
    constexpr std::size_t unobtrusive_bytes = std::size_t{64} << 20U;
    const std::size_t limit = options.memory.value_or(hashlife::MemoryPolicy{}.limit);
    return {limit, options.watched ? unobtrusive_bytes : limit};
}

ChosenEngine make_empty_engine(const EngineOptions& options) {
    // An engine that was asked for by name goes on, whatever it gives.
    const KernelCheck warn_once = [warn = options.warn,
                                   warned = false](const KernelFault& fault) mutable {
        if (!std::exchange(warned, true)) {
            warn(fmt::format("{}; do not trust its results, and choose another", fault.what()));
        }
    };
    switch (options.choice) {
    case EngineChoice::compute:
        return {gpu::make_compute_engine(std::nullopt, warn_once)};
    case EngineChoice::fragment:
        return {gpu::make_fragment_engine(warn_once)};
    case EngineChoice::cpu:
        return {cpu::make_cpu_engine()};
    case EngineChoice::hashlife:
        return {hashlife::make_hashlife_engine(memory_policy(options))};
    case EngineChoice::reference:
        return {make_reference_engine()};
    case EngineChoice::automatic:
        break;
    }
    auto automatic = std::make_unique<AutomaticEngine>(options);
    AutomaticEngine* const same = automatic.get();
    return {std::move(automatic), same};
}

} // namespace

std::string_view name_of(EngineChoice choice) {
    constexpr std::array names{"auto", "compute", "fragment", "cpu", "hashlife", "reference"};
    return names.at(static_cast<std::size_t>(choice));
}

std::unique_ptr<Engine> make_engine(const EngineOptions& options, const Rule& rule) {
    return engine_maker(options)(rule).engine;
}

EngineMaker engine_maker(const EngineOptions& options) {
    return [options](const Rule& rule) {
        ChosenEngine chosen = make_empty_engine(options);
        chosen->set_rule(rule);
        return chosen;
    };
}

std::string EngineVariant::label() const {
    return shape.empty() ? std::string{engine->name()}
                         : fmt::format("{} ({} shape)", engine->name(), shape);
}

AvailableEngines available_engines(Shapes shapes) {
    AvailableEngines found;
    const auto attempt = [&](auto add) {
        try {
            add();
        } catch (const Failure& failure) {
            found.obstacles.emplace_back(failure.what());
        }
    };
    attempt([&] {
        const std::shared_ptr<gl::HeadlessContext> context = gl::context_for_thread();
        const gl::Capabilities device = gl::capabilities();
        found.renderer = device.renderer;
        attempt([&] {
            const std::array usual{gpu::software_shape.name, gpu::hardware_shape.name,
                                   gpu::shape_for(device).name};
            for (const gpu::KernelShape& shape : gpu::candidate_shapes(device)) {
                if (shapes == Shapes::all || std::ranges::count(usual, shape.name) > 0) {
                    found.variants.push_back({gpu::make_compute_engine(shape), shape.name});
                }
            }
        });
        found.variants.push_back({gpu::make_fragment_engine()});
    });
    found.variants.push_back({cpu::make_cpu_engine()});
    found.variants.push_back({hashlife::make_hashlife_engine()});
    return found;
}

} // namespace tessera
