#pragma once

// Under Margolus and triangular rules a cell's fate depends on whether its column and row are odd,
// so only some moves leave a pattern's future as it was.

#include "automaton/grid.hpp"
#include "automaton/rule.hpp"

namespace tessera {

[[nodiscard]] bool has_parity(const Rule& rule);

/// The move that leaves every pattern's future as it was, and is at most one cell left of `offset`
/// and one above it. Without parity that is `offset` itself.
[[nodiscard]] Point snapped(Point offset, const Rule& rule);

/// The rule without parity that steps `cell`, under one of a rule's Phases.
[[nodiscard]] Rule rule_at(const Rule& phase, Point cell);

/// Whether cells that are one generation out of phase keep their future if they move by (1, 1).
[[nodiscard]] bool phases_differ_by_shift(const Rule& rule);

/// Whether the rule's blocks or triangles go on unbroken across the grid's edges.
[[nodiscard]] bool suits_parity(const Grid& grid, const Rule& rule);
/// Throws InputError unless they do.
void require_parity(const Grid& grid, const Rule& rule);

} // namespace tessera
