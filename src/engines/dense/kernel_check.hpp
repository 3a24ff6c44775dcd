#pragma once

#include "automaton/engine.hpp"
#include "support/error.hpp"

#include <functional>

namespace tessera {

/// A kernel does not compile, or gives wrong cells. It has not touched the engine's world.
class KernelFault : public Failure {
public:
    using Failure::Failure;
};

/// An engine that has one tries each new kernel on a small world, and calls it if the cells are not
/// the reference engine's. It may throw the fault.
using KernelCheck = std::function<void(const KernelFault&)>;

} // namespace tessera
