#pragma once

#include "automaton/engine.hpp"

#include <memory>

namespace tessera {

/// The definition of right: a byte per cell and plain loops. It shares no stepping code with the
/// fast engines.
[[nodiscard]] std::unique_ptr<Engine> make_reference_engine();

} // namespace tessera
