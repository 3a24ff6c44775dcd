#pragma once

#include "automaton/engine.hpp"

#include <memory>

namespace tessera::cpu {

/// The fast engine for processors: bit-sliced, vectorised and threaded. It runs every rule.
[[nodiscard]] std::unique_ptr<Engine> make_cpu_engine();

} // namespace tessera::cpu
