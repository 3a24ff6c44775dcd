#include "render/far_view.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace tessera {
namespace {

/// Even one cell stands clear of the background.
constexpr double faintest_square = 0.3;

} // namespace

double density_gain(const Statistics& pattern, int level) {
    // This leaves room for the quiet and the busy parts of a soup to differ.
    constexpr double gain_of_soup = 3.5;
    const auto side = static_cast<double>(Coordinate{1} << level);
    const double area =
        Viewport::covering(pattern.bounds, level).squares.rough_area() * side * side;
    const double cells = std::max(static_cast<double>(pattern.population), 1.0);
    return std::clamp(area / cells / 4, gain_of_soup, 255.0);
}

double far_brightness(double density, double gain) {
    return std::min(faintest_square + gain * density, 1.0);
}

std::vector<double> map_brightness(std::span<const std::uint8_t> densities) {
    std::vector<std::uint8_t> occupied;
    std::ranges::remove_copy(densities, std::back_inserter(occupied), 0);
    std::ranges::sort(occupied);
    std::vector<double> brightness(densities.size());
    if (occupied.empty()) {
        return brightness;
    }
    const std::size_t outliers = occupied.size() / 20;
    const double low = occupied[outliers];
    const double high = occupied[occupied.size() - 1 - outliers];
    // Where most of the map is empty, it matters more to see the cells than to compare them.
    const double filled =
        static_cast<double>(occupied.size()) / static_cast<double>(densities.size());
    const double least = std::lerp(0.85, 0.15, filled);
    std::ranges::transform(densities, brightness.begin(), [&](double density) {
        const double place = high > low ? std::clamp((density - low) / (high - low), 0.0, 1.0) : 1;
        return density > 0 ? std::lerp(least, 1.0, place) : 0;
    });
    return brightness;
}

} // namespace tessera
