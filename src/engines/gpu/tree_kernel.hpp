#pragma once

// The processor's side of shaders/engines/tree_walk.glsl, for tables that have no circuit.

#include "automaton/table/decision_tree.hpp"
#include "gl/program.hpp"

namespace tessera::gpu {

/// The tree's entries, for the kernel's uniform `tree`.
[[nodiscard]] gl::Texture make_tree_texture(const DecisionTree& tree);

/// The shader `step_file`, with the walk in place of the pipeline. It makes one generation a pass.
[[nodiscard]] gl::ProgramDescriptor tree_kernel(std::string_view step_file, std::string settings,
                                                const DecisionTree& tree);

} // namespace tessera::gpu
