#pragma once

#include "automaton/table/decision_tree.hpp"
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

/// The shader `step_file`, made to step whatever rule `set_block_rule` last gave it.
[[nodiscard]] gl::ProgramDescriptor any_block_rule_kernel(std::string_view step_file,
                                                          std::string settings);
gl::Program& set_block_rule(gl::Program& kernel, const BlockRule& rule, int states);

/// For a table that has no circuit: its tree's entries, for the uniform `tree` of tree_walk.glsl.
[[nodiscard]] gl::Texture make_tree_texture(const DecisionTree& tree);

/// The shader `step_file`, with the walk in place of the pipeline. It makes one generation a pass.
[[nodiscard]] gl::ProgramDescriptor tree_kernel(std::string_view step_file, std::string settings,
                                                const DecisionTree& tree);

} // namespace tessera::gpu
