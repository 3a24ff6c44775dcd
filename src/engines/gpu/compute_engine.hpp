#pragma once

#include "engines/dense/kernel_check.hpp"
#include "engines/gpu/kernel_shape.hpp"

#include <memory>
#include <optional>

namespace tessera::gpu {

/// Steps the tiles where something happens with compute shaders. It uses this thread's context, or
/// opens one; it throws Failure below OpenGL 4.3. The shape defaults to the device's.
[[nodiscard]] std::unique_ptr<Engine>
make_compute_engine(const std::optional<KernelShape>& shape = std::nullopt, KernelCheck check = {});

} // namespace tessera::gpu
