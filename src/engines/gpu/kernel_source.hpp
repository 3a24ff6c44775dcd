#pragma once

#include "engines/gpu/kernel_plan.hpp"
#include "gl/program.hpp"

#include <string>
#include <string_view>

namespace tessera::gpu {

/// The text of "settings.glsl" for any shader of an engine.
[[nodiscard]] std::string shape_settings(const KernelShape& shape, int planes);

/// The shader `step_file`, made to step a circuit.
[[nodiscard]] gl::ProgramDescriptor circuit_kernel(std::string_view step_file,
                                                   const Circuit& circuit, const KernelPlan& plan,
                                                   bool walled);

} // namespace tessera::gpu
