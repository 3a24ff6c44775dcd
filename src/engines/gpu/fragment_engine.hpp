#pragma once

#include "engines/dense/kernel_check.hpp"

#include <memory>

namespace tessera::gpu {

/// Steps every cell with fragment shaders, on OpenGL 3.3. It uses this thread's context, or opens
/// one; it throws Failure if there is none to be had.
[[nodiscard]] std::unique_ptr<Engine> make_fragment_engine(KernelCheck check = {});

} // namespace tessera::gpu
