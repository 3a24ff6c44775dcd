#pragma once

// History, Super and Investigator: Golly's families of extra states over a rule of two. Under the
// first two, odd states are alive and even ones dead, and only state 6 changes what lives.

#include "automaton/pattern.hpp"

#include <initializer_list>

namespace tessera {

/// Bit n stands for state n.
using StateSet = std::bitset<max_states>;

[[nodiscard]] StateSet state_set(std::initializer_list<int> states);

namespace marks {

/// Under History and Super, a cell in this state is never born, and kills its neighbours.
constexpr State wall = 6;

/// The kinds of Investigator's states, by what they do to neighbours in states 0 and 1.
struct InvestigatorRoles {
    StateSet counts_for_birth = state_set({1, 2, 4, 6, 8, 10, 12, 15, 16, 17, 19});
    StateSet counts_for_survival = state_set({1, 2, 4, 6, 8, 10, 12, 15, 16, 18, 20});
    StateSet kills = state_set({2, 3, 6, 7, 14, 16});
    StateSet gives_birth = state_set({8, 9, 12, 13, 14});
    /// Beside one of these, a birth also needs a neighbour in state 1.
    StateSet catalyses = state_set({15, 16});
    /// Each of these and the state after it take turns.
    StateSet alternates = state_set({6, 10, 12, 19});
};
[[nodiscard]] const InvestigatorRoles& investigator();

} // namespace marks

/// The plain rule of `rule` under a marking, or alone for `none`. Throws InputError unless it is a
/// rule of two states over the nearest neighbours that can take marks.
[[nodiscard]] Rule with_marking(const Rule& rule, Marking marking);

/// A rule of as few states as can be, which does what `rule` does to cells in states up to
/// `highest`. Under History, a pattern without marks only ever leaves a trail, in state 2.
[[nodiscard]] Rule narrowed(const Rule& rule, State highest);

/// The next state of the centre. `plain` has no B0.
[[nodiscard]] State next_marked_state(Marking marking, const BlockRule& plain,
                                      const NineCells& cells);

/// Whether odd states are alive, and even ones dead.
[[nodiscard]] constexpr bool states_by_parity(Marking marking) {
    return marking == Marking::history || marking == Marking::super;
}

/// Whether a cell in this state is alive, as opposed to empty or only marked.
[[nodiscard]] bool is_alive_under(Marking marking, State state);

/// The cells under another marking. Those of History keep their states under Super; any other is
/// alive or dead, or a wall where the other marking has walls.
[[nodiscard]] Cells converted(const Cells& cells, Marking from, Marking to);

/// Whether any of the cells makes the pattern evolve otherwise than under the plain rule.
[[nodiscard]] bool has_active_marks(const Cells& cells, Marking marking);

} // namespace tessera
