#pragma once

#include "automaton/pattern.hpp"

#include <optional>
#include <vector>

namespace tessera {

/// One whole period of a still life, an oscillator or a spaceship.
struct Orbit {
    static constexpr Generation longest_period = 4096;

    /// The cells at each generation.
    std::vector<Cells> generations;
    /// How far they move in that time.
    Point displacement;

    /// Empty unless the pattern comes back to its present cells on the infinite plane. A large one
    /// is given fewer generations for that. Histories replay this, so its limits can only grow.
    [[nodiscard]] static std::optional<Orbit> of(const Pattern& pattern);

    /// The cells so many generations on, or back. Throws InputError if that is out of reach.
    [[nodiscard]] Cells after(Generation count) const;
};

} // namespace tessera
