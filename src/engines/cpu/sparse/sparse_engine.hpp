#pragma once

#include "automaton/engine.hpp"

#include <memory>

namespace tessera::cpu {

/// Whether the sparse engine runs a rule: any of two states over the nearest neighbours, tables and
/// marks.
[[nodiscard]] bool suits_sparse_engine(const Rule& rule);

/// The `cpu` engine for a pattern of which little moves, on the infinite plane. It keeps small
/// tiles where there are cells, and steps only what is changing. Anything but stepping goes through
/// all the cells, so it is no engine for a window.
[[nodiscard]] std::unique_ptr<Engine> make_sparse_engine();

} // namespace tessera::cpu
