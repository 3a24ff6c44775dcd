#include "analysis/population_trend.hpp"

#include "support/repeat_finder.hpp"

#include <algorithm>

namespace tessera {

std::optional<PopulationTrend> find_trend(std::span<const std::int64_t> populations) {
    constexpr Generation min_periods = 4;
    constexpr Generation max_period = 10'000;
    const Generation count = std::ssize(populations);
    for (Generation period = 1; period <= max_period && period * min_periods < count; ++period) {
        const std::int64_t growth = populations.back() - populations[count - 1 - period];
        const Generation since = repeats_since(populations, period, growth);
        if (count - since >= std::max({count / 10, Generation{100}, period * min_periods})) {
            return PopulationTrend{since, period, growth};
        }
    }
    return std::nullopt;
}

} // namespace tessera
