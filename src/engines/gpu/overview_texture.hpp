#pragma once

#include "automaton/engine.hpp"
#include "gl/texture.hpp"

namespace tessera::gpu {

/// Puts Engine::overview into the first rows and columns of `target`, an r8 texture that is large
/// enough. A GPU engine draws it there, so its cells never leave the GPU.
void capture_overview(Engine& engine, const Viewport& viewport, gl::Texture& target);

} // namespace tessera::gpu
