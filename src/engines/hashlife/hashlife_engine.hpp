#pragma once

#include "automaton/engine.hpp"
#include "engines/hashlife/hashed_plane.hpp"

#include <memory>

namespace tessera::hashlife {

/// Whether the engine runs a rule: any that looks at the nearest neighbours only.
[[nodiscard]] bool supports(const Rule& rule);

/// Gosper's HashLife: it remembers how each square has evolved, so a pattern that repeats itself
/// in space or in time costs only its distinct parts. It is made for the infinite plane; where
/// life touches the edge of a grid, it goes one generation at a time.
[[nodiscard]] std::unique_ptr<Engine> make_hashlife_engine(const MemoryPolicy& memory = {});

} // namespace tessera::hashlife
