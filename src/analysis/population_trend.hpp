#pragma once

#include "automaton/rule.hpp"

#include <cstdint>
#include <optional>
#include <span>

namespace tessera {

/// A rhythm in the population of a pattern that never repeats as a whole, such as a gun, or a
/// methuselah that has thrown off gliders. It is an observation: nothing proves that it lasts.
struct PopulationTrend {
    /// The first generation that follows the rhythm, counted from the first sample.
    Generation since = 0;
    Generation period = 1;
    /// How many cells each period adds.
    std::int64_t growth = 0;

    bool operator==(const PopulationTrend&) const = default;
};

/// The shortest rhythm that holds through at least the last tenth of `populations` (one for each
/// generation), for at least 100 generations and at least four periods.
[[nodiscard]] std::optional<PopulationTrend> find_trend(std::span<const std::int64_t> populations);

} // namespace tessera
