#pragma once

#include "automaton/engine.hpp"

namespace tessera {

/// The box around the pattern without its small spaceships, such as the gliders that have escaped
/// from it. That is the box around all of it if the pattern is small, very populous or on a bounded
/// grid. If it is all spaceships, it is the box of the first.
///
/// Objects are tried out in `scratch`, which must support the rule.
[[nodiscard]] Rect main_body(Engine& engine, Engine& scratch);

} // namespace tessera
