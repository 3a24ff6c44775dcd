#pragma once

#include <array>

namespace tessera::games {

/// The values on offer for Preferences::moves_per_second and Preferences::solve_seconds.
inline constexpr std::array speed_choices{1, 2, 4, 8, 15, 30, 60, 250, 1000};
inline constexpr std::array solve_time_choices{1, 2, 5, 10, 30, 60};

/// How the player likes a game shown and helped.
struct Preferences {
    bool animate = true;
    /// While the computer plays.
    int moves_per_second = 8;
    /// What the sliding puzzle's solver may spend.
    int solve_seconds = 2;
    /// The panel shows the controls for these.
    bool unfolded = false;

    bool operator==(const Preferences&) const = default;
};

} // namespace tessera::games
