#include "analysis/population_trend.hpp"

#include <algorithm>

namespace tessera {

std::optional<PopulationTrend> find_trend(std::span<const std::int64_t> populations) {
    constexpr std::size_t min_periods = 4;
    constexpr std::size_t max_period = 10'000;
    const std::size_t count = populations.size();
    const std::size_t min_length = std::max<std::size_t>(count / 10, 100);
    for (std::size_t period = 1; period <= max_period && period * min_periods < count; ++period) {
        const auto growth_from = [&](std::size_t start) {
            return populations[start + period] - populations[start];
        };
        std::size_t since = count - 1 - period;
        const std::int64_t growth = growth_from(since);
        while (since > 0 && growth_from(since - 1) == growth) {
            --since;
        }
        if (count - since >= std::max(min_length, period * min_periods)) {
            return PopulationTrend{static_cast<Generation>(since), static_cast<Generation>(period),
                                   growth};
        }
    }
    return std::nullopt;
}

} // namespace tessera
