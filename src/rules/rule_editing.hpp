#pragma once

// The small changes that a person makes to a rule. Each gives a rule that parse_rule would accept.

#include "automaton/rule.hpp"

namespace tessera {

/// The part, from 0 to 1, of the arrangements of `count` neighbours in which a cell lives on.
[[nodiscard]] double share_of_count(const BlockRule& rule, bool alive, int count);
/// Decides for all those arrangements at once.
[[nodiscard]] BlockRule with_count(BlockRule rule, bool alive, int count, bool lives);

/// The same counts, as far as the other neighbourhood has them. A count that holds in only some
/// arrangements is kept if it holds in most.
[[nodiscard]] BlockRule with_neighbourhood(const BlockRule& rule, Neighbourhood neighbourhood);

/// The same proportions of live neighbours, over another area.
[[nodiscard]] RangeRule with_area(const RangeRule& rule, int range, RangeShape shape);

/// A count of a range rule, switched on or off.
[[nodiscard]] RangeRule with_count(RangeRule rule, bool alive, int count, bool lives);

/// Changes whether one cell, given as its bit, is alive in what a block becomes. An empty block can
/// only fill, and a full one then empties.
[[nodiscard]] MargolusRule with_cell_toggled(MargolusRule rule, unsigned block, unsigned bit);

/// Only a rule of two states can have B0, so with more it is dropped. A Margolus rule
/// stays as it is.
[[nodiscard]] Rule with_states(const Rule& rule, int states);

} // namespace tessera
