#pragma once

#include "automaton/engine.hpp"

#include <optional>
#include <string_view>

namespace tessera {

/// The isotropic rules that have all the births and survivals of `min` and none beyond `max`.
struct RuleRange {
    /// Of their findings.
    static constexpr std::string_view min_label = "Min. rule";
    static constexpr std::string_view max_label = "Max. rule";

    Rule min;
    Rule max;
};

/// Finds the rules in which each of some phases has the same next generation.
class RuleRangeSearch {
public:
    explicit RuleRangeSearch(const Pattern& pattern);

    void consider(const Cells& phase);
    /// Considers the first generations of a pattern, as they would be on the infinite plane.
    void follow(const Pattern& pattern, Generation generations, Engine& engine,
                const Interrupt& interrupt);

    /// Empty unless the pattern's own rule is isotropic, with two states and no B0, and the phases
    /// were small and clear of a grid's edges.
    [[nodiscard]] std::optional<RuleRange> range() const;

private:
    std::optional<BlockRule> rule_;
    /// For each three rows of six cells, whether a phase has them. That is four blocks at a time.
    std::vector<std::uint8_t> seen_ = std::vector<std::uint8_t>(1U << 18U);
};

} // namespace tessera
