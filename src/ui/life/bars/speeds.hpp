#pragma once

#include "world/playback.hpp"

#include <algorithm>
#include <array>

namespace tessera::ui {

/// The speeds on offer, in generations a second.
constexpr auto speeds = std::to_array<double>(
    {1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2500, 5000, 10000, unlimited_speed});

/// The place in `speeds` of the first that is no slower than `speed`.
[[nodiscard]] inline int speed_notch(double speed) {
    return static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin());
}

/// Beyond either end, this is the speed at that end.
[[nodiscard]] inline double speed_at(int notch) {
    return speeds.at(static_cast<std::size_t>(std::clamp<int>(notch, 0, speeds.size() - 1)));
}

} // namespace tessera::ui
