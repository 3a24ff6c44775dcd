#include "engines/engines.hpp"

#include "automaton/reference_engine.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "engines/gpu/compute_engine.hpp"
#include "engines/gpu/fragment_engine.hpp"
#include "gl/device.hpp"
#include "gl/headless_context.hpp"
#include "support/error.hpp"

namespace tessera {
namespace {

std::unique_ptr<Engine> make_named_engine(EngineChoice choice) {
    switch (choice) {
    case EngineChoice::compute:
        return gpu::make_compute_engine();
    case EngineChoice::fragment:
        return gpu::make_fragment_engine();
    case EngineChoice::reference:
        return make_reference_engine();
    default:
        return cpu::make_cpu_engine();
    }
}

std::unique_ptr<Engine> make_first_that_works(const Rule& rule) {
    for (const EngineChoice choice : {EngineChoice::compute, EngineChoice::fragment}) {
        try {
            if (std::unique_ptr<Engine> engine = make_named_engine(choice);
                engine->supports(rule)) {
                return engine;
            }
        } catch (const Failure&) {
            continue;
        }
    }
    return cpu::make_cpu_engine();
}

} // namespace

std::string_view name_of(EngineChoice choice) {
    constexpr std::array names{"auto", "compute", "fragment", "cpu", "reference"};
    return names.at(static_cast<std::size_t>(choice));
}

std::unique_ptr<Engine> make_engine(EngineChoice choice, const Rule& rule) {
    std::unique_ptr<Engine> engine =
        choice == EngineChoice::automatic ? make_first_that_works(rule) : make_named_engine(choice);
    engine->set_rule(rule);
    return engine;
}

EngineMaker engine_maker(EngineChoice choice) {
    return [choice](const Rule& rule) { return make_engine(choice, rule); };
}

std::string EngineVariant::label() const {
    return shape.empty() ? std::string{engine->name()}
                         : fmt::format("{} ({} shape)", engine->name(), shape);
}

AvailableEngines available_engines() {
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
        found.renderer = gl::capabilities().renderer;
        attempt([&] {
            for (const gpu::KernelShape& shape : {gpu::software_shape, gpu::hardware_shape}) {
                found.variants.push_back({gpu::make_compute_engine(shape), shape.name});
            }
        });
        found.variants.push_back({gpu::make_fragment_engine()});
    });
    found.variants.push_back({cpu::make_cpu_engine()});
    return found;
}

} // namespace tessera
