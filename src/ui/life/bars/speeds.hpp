#pragma once

#include "world/playback.hpp"

#include <algorithm>
#include <array>

namespace tessera::ui {

/// Speeds that can be watched generation by generation, or nearly, in generations a second.
constexpr auto watchable_speeds =
    std::to_array<double>({1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2500, 5000, 10000});

/// All the speeds on offer: those, then each power of two a frame, and then no limit.
constexpr auto speeds = [] {
    constexpr int doublings = 32;
    std::array<double, watchable_speeds.size() + doublings + 1> all{};
    auto next = std::ranges::copy(watchable_speeds, all.begin()).out;
    for (double speed = least_whole_frame_speed; next != all.end(); speed *= 2) {
        *next++ = speed;
    }
    all.back() = unlimited_speed;
    return all;
}();

/// The place in `speeds` of the first that is no slower than `speed`.
[[nodiscard]] inline int speed_notch(double speed) {
    return static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin());
}

/// Beyond either end, this is the speed at that end.
[[nodiscard]] inline double speed_at(int notch) {
    return speeds.at(static_cast<std::size_t>(std::clamp<int>(notch, 0, speeds.size() - 1)));
}

} // namespace tessera::ui
