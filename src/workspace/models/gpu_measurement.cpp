#include "workspace/models/gpu_measurement.hpp"

#include "engines/throughput.hpp"
#include "engines/verify/random_world.hpp"
#include "engines/verify/verification.hpp"
#include "gl/device.hpp"
#include "gl/headless_context.hpp"
#include "rules/rule_text.hpp"
#include "support/counts.hpp"

#include <algorithm>
#include <array>

namespace tessera {
namespace {

constexpr std::array measured_engines{EngineChoice::compute, EngineChoice::fragment,
                                      EngineChoice::cpu};

/// Both kernels, on sizes that are no multiple of a word, with joined edges and without any.
std::optional<std::string> first_mismatch(Engine& engine, const Rule& rule) {
    Random random{1};
    const Grid torus = Grid::torus(129, 65);
    for (const bool tuned : {false, true}) {
        for (const Grid& grid : {torus, Grid{}}) {
            const Trial trial{
                {arbitrary_cells(rule, torus.area(), random), rule, grid}, {1, 7, 19}, tuned};
            if (auto mismatch = find_mismatch(engine, trial, expected_cells(trial))) {
                return mismatch;
            }
        }
    }
    return std::nullopt;
}

GpuMeasurement::Result measure_engine(EngineChoice choice, const std::string& rule_text,
                                      double seconds, Coordinate side) {
    GpuMeasurement::Result result{.engine = std::string{name_of(choice)}, .rule = rule_text};
    const std::shared_ptr<gl::HeadlessContext> context = gl::context_for_thread();
    const gl::Capabilities device = gl::capabilities();
    result.device = fmt::format("{}, {}{}", device.renderer, device.version,
                                device.software ? " (software, not a GPU)" : "");
    if (choice == EngineChoice::compute && !device.compute) {
        result.obstacle = "it needs OpenGL 4.3";
        return result;
    }
    try {
        const Rule rule = parse_rule(rule_text).rule;
        const std::unique_ptr<Engine> engine = make_engine({choice}, rule);
        result.mismatch = first_mismatch(*engine, rule).value_or("");
        if (result.mismatch.empty()) {
            // A small grid would leave most of a real card idle.
            result.side = device.software ? side : 4 * side;
            result.cell_updates_per_second =
                measure_throughput(*engine, rule, Grid::torus(result.side, result.side), seconds)
                    .cell_updates_per_second;
        }
    } catch (const Error& error) {
        result.obstacle = error.what();
    }
    return result;
}

} // namespace

void GpuMeasurement::start() {
    results_.clear();
    start_next();
}

void GpuMeasurement::start_next() {
    job_.follow(simulation_.ask([index = results_.size(), plan = plan_](World&) {
        return measure_engine(measured_engines.at(index / plan.rules.size()),
                              plan.rules.at(index % plan.rules.size()), plan.seconds, plan.side);
    }));
}

std::size_t GpuMeasurement::count() const {
    return measured_engines.size() * plan_.rules.size();
}

void GpuMeasurement::update() {
    if (std::optional<Result> result = job_.take(notices_)) {
        results_.push_back(std::move(*result));
        if (results_.size() < count()) {
            start_next();
        }
    }
}

std::optional<double> GpuMeasurement::progress() const {
    return job_.active()
               ? std::optional{static_cast<double>(results_.size()) / static_cast<double>(count())}
               : std::nullopt;
}

std::string GpuMeasurement::verdict() const {
    if (std::ranges::any_of(results_, [](const Result& some) { return !some.mismatch.empty(); })) {
        return "An engine gives wrong cells on this device. Please send this report.";
    }
    const auto checked = std::ranges::count_if(results_, [](const Result& some) {
        return some.obstacle.empty() && some.engine != name_of(EngineChoice::cpu);
    });
    return checked == 0 ? "No shader has been checked."
                        : "The shaders that ran gave exactly the reference engine's cells.";
}

std::string GpuMeasurement::report() const {
    std::string text = fmt::format("Tessera on {}\n", results_.empty() ? "" : results_[0].device);
    for (const Result& result : results_) {
        text += fmt::format("{:<9}{:<11}{}\n", result.engine, result.rule, outcome_of(result));
    }
    return text + verdict() + '\n';
}

std::string outcome_of(const GpuMeasurement::Result& result) {
    if (!result.mismatch.empty()) {
        return "WRONG: " + result.mismatch;
    }
    return result.obstacle.empty()
               ? fmt::format("{0} cells a second, {1}x{1}",
                             in_words(result.cell_updates_per_second), result.side)
               : "not run: " + result.obstacle;
}

} // namespace tessera
