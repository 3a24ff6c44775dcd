#pragma once

#include "automaton/pattern.hpp"

namespace tessera {

/// What becomes of a start on a small torus. It describes one run, and proves nothing of the rule.
struct Outcome {
    static constexpr Generation horizon = 1536;

    enum class Kind {
        dies,
        /// Its population has taken up a rhythm.
        settles,
        lively,
        /// It has grown until the torus is crowded.
        explodes
    };

    Kind kind = Kind::dies;
    /// At some time, a spaceship was clear of all other cells.
    bool ships = false;
    /// It is lively, but as one boiling mass.
    bool packed = false;

    bool operator==(const Outcome&) const = default;
};

/// Runs the pattern a little past `Outcome::horizon` at most. Its rule is one that a census takes.
[[nodiscard]] Outcome outcome_of(const Pattern& start);

} // namespace tessera
