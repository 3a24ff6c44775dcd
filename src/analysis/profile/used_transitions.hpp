#pragma once

#include "automaton/pattern.hpp"

#include <array>
#include <bitset>

namespace tessera {

/// The parts of a BlockRule that a pattern meets on the infinite plane, within `horizon`
/// generations, or fewer if it has over a thousand cells. It evolves the same under every rule that
/// agrees in those.
class UsedTransitions {
public:
    static constexpr Generation horizon = 512;

    /// The pattern is at the first of its rule's phases.
    explicit UsedTransitions(const Pattern& pattern);

    [[nodiscard]] bool kept_by(const Rule& other) const;

private:
    Rule rule_;
    /// In even and in odd generations.
    std::array<std::bitset<block_count>, 2> met_;
};

} // namespace tessera
