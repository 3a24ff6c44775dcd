#include "engines/gpu/gpu_backend.hpp"

#include "automaton/family.hpp"
#include "engines/circuit/rule_circuit.hpp"
#include "engines/gpu/cell_texture.hpp"
#include "engines/gpu/kernel_source.hpp"

namespace tessera::gpu {

GpuBackend::GpuBackend(std::string_view step_file, const std::optional<KernelShape>& shape)
    : step_file_{step_file}, shape_{shape ? *shape : shape_for(device_)} {}

bool GpuBackend::supports(const Rule& rule) const {
    return suits_shaders(rule);
}

Coordinate GpuBackend::tile_width() const {
    return Coordinate{shape_.tile_words()} * word_cells;
}

RunLength& GpuBackend::run_of(const Rule& rule) {
    return runs_.get(rule, [] { return RunLength::brief; });
}

void GpuBackend::expect_run(const Rule& rule, RunLength length) {
    RunLength& longest = run_of(rule);
    longest = std::max(longest, length);
}

gl::Program& GpuBackend::program(std::string_view file, const Layout& layout) {
    const gl::ProgramDescriptor descriptor{
        file, {{"settings.glsl", shape_settings(shape_, layout.planes)}}};
    return programs_.try_emplace({file, layout.planes}, descriptor)
        .first->second.set("live", as_vector(layout.live));
}

GpuBackend::CompiledRule& GpuBackend::compiled(const Rule& rule) {
    return rules_.get(rule, [&] {
        if (!has_circuit(rule)) {
            return CompiledRule{.tree = make_tree_texture(*rule.table->tree())};
        }
        const Circuit circuit = compile(rule);
        return CompiledRule{circuit, tuned_plan(circuit, shape_), quick_plan(circuit, shape_)};
    });
}

Kernel GpuBackend::kernel(const Rule& rule, const Layout& layout, int most) {
    const RunLength run = run_of(rule);
    if (const auto* near = family_as<BlockRule>(rule); near != nullptr && run == RunLength::brief) {
        constexpr std::int64_t operations_of_any_rule = 1400;
        gl::Program& any = programs_
                               .try_emplace({step_file_, layout.planes},
                                            any_block_rule_kernel(
                                                step_file_, shape_settings(shape_, layout.planes)))
                               .first->second;
        return {set_block_rule(any, *near, rule.states).set("live", as_vector(layout.live)), 1,
                operations_of_any_rule};
    }
    auto& [circuit, tuned, quick, tree, programs] = compiled(rule);
    if (circuit.gates.empty()) {
        constexpr std::int64_t operations_of_walk = 4000;
        if (programs.empty()) {
            programs.try_emplace({}, tree_kernel(step_file_, shape_settings(shape_, layout.planes),
                                                 *rule.table->tree()));
        }
        return {programs.at({}).set("live", as_vector(layout.live)), 1, operations_of_walk, &tree};
    }
    const KernelPlan& plan =
        run == RunLength::lasting && tuned.pipeline.generations <= most ? tuned : quick;
    const std::pair key{plan.pipeline, layout.walled};
    if (!programs.contains(key)) {
        programs.try_emplace(key, circuit_kernel(step_file_, circuit, plan, layout.walled));
    }
    const int generations = plan.pipeline.generations;
    return {programs.at(key).set("live", as_vector(layout.live)), generations,
            generations * std::ssize(circuit.gates)};
}

std::int64_t GpuBackend::cells_at_once(const Kernel& kernel) const {
    return std::min(ceil_div(shape_.dispatch_budget, kernel.operations) * word_cells,
                    max_cells_at_once);
}

void GpuBackend::note_work(const Kernel& kernel, std::int64_t cells) {
    // The slowest GPUs take about a tenth of a second for this.
    constexpr std::int64_t operations_in_a_job = std::int64_t{1} << 31U;
    unsubmitted_operations_ += cells / word_cells * kernel.operations;
    if (unsubmitted_operations_ >= operations_in_a_job) {
        unsubmitted_operations_ = 0;
        gl::flush();
    }
}

} // namespace tessera::gpu
