#pragma once

#include "automaton/pattern.hpp"
#include "support/progress.hpp"

#include <optional>

namespace tessera {

/// When a pattern settles, and into what. Both figures are confirmed cell by cell.
struct Settling {
    /// The first generation, of those from the pattern's own on, that has nothing but what repeats.
    Generation generation = 0;
    /// Of all that stays in place; 0 if nothing does. On a grid with edges, that is everything.
    Generation period = 0;
    /// How many spaceships fly off for ever, on the infinite plane.
    std::int64_t ships = 0;

    bool operator==(const Settling&) const = default;
};

/// Empty if that is not seen within about `horizon` generations, or if it is cancelled. Ships may
/// fly off only under the rules that a census takes. Throws an Error, with the reason, if the
/// pattern grows so that it is no use looking further.
[[nodiscard]] std::optional<Settling> find_settling(const Pattern& pattern, Generation horizon,
                                                    const ProgressListener& listener = keep_going);

} // namespace tessera
