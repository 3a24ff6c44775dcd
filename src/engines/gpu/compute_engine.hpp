#pragma once

#include "automaton/engine.hpp"
#include "engines/gpu/kernel_source.hpp"

#include <memory>
#include <optional>

namespace tessera::gpu {

/// Steps the tiles where something happens with compute shaders. It uses this thread's context, or
/// opens one; it throws Failure below OpenGL 4.3. The shape defaults to the renderer's.
[[nodiscard]] std::unique_ptr<Engine>
make_compute_engine(const std::optional<KernelShape>& shape = std::nullopt);

} // namespace tessera::gpu
