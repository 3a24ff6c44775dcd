#include "engines/gpu/gpu_backend.hpp"

#include "automaton/table/rule_table.hpp"
#include "engines/circuit/rule_circuit.hpp"
#include "engines/gpu/cell_texture.hpp"
#include "engines/gpu/tree_kernel.hpp"

namespace tessera::gpu {

GpuBackend::GpuBackend(std::string_view step_file, const std::optional<KernelShape>& shape)
    : step_file_{step_file},
      shape_{shape.value_or(device_.software ? software_shape : hardware_shape)} {}

bool GpuBackend::supports(const Rule& rule) const {
    return suits_shaders(rule);
}

gl::Program& GpuBackend::program(std::string_view file, const Layout& layout) {
    const gl::ProgramDescriptor descriptor{
        file, {{"settings.glsl", shape_settings(shape_, layout.planes)}}};
    return programs_.try_emplace({file, layout.planes}, descriptor)
        .first->second.set("live", as_vector(layout.live));
}

GpuBackend::CompiledRule& GpuBackend::compiled(const Rule& rule) {
    return rules_.get(rule, [&] {
        return has_circuit(rule) ? CompiledRule{.circuit = compile(rule)}
                                 : CompiledRule{.tree = make_tree_texture(*rule.table->tree())};
    });
}

Kernel GpuBackend::kernel(const Rule& rule, const Layout& layout, int most) {
    auto& [circuit, tree, long_run, programs] = compiled(rule);
    if (circuit.gates.empty()) {
        if (programs.empty()) {
            programs.try_emplace({}, tree_kernel(step_file_, shape_settings(shape_, layout.planes),
                                                 *rule.table->tree()));
        }
        return {programs.at({}).set("live", as_vector(layout.live)), 1, &tree};
    }
    Pipeline pipeline = tuned_pipeline(circuit, shape_);
    if (!long_run || pipeline.generations > most) {
        pipeline = quick_pipeline(circuit, shape_);
    }
    const std::string settings =
        shape_settings(shape_, layout.planes) + pipeline_settings(pipeline, layout.walled);
    if (!programs.contains(settings)) {
        programs.try_emplace(settings,
                             gl::ProgramDescriptor{step_file_,
                                                   {{"settings.glsl", settings},
                                                    {"circuit.glsl", circuit_source(circuit)}}});
    }
    return {programs.at(settings).set("live", as_vector(layout.live)), pipeline.generations};
}

} // namespace tessera::gpu
