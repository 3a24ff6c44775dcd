#pragma once

#include "automaton/batch_sizer.hpp"

#include <algorithm>
#include <limits>

namespace tessera {

/// As a speed: as many steps a second as the engine can do.
constexpr double unlimited_speed = std::numeric_limits<double>::infinity();

/// The screen's usual rate. Speeds from `least_whole_frame_speed` on make the same number of
/// steps in each frame, and count frames that come late as lost.
constexpr double frames_per_second = 60;
constexpr double least_whole_frame_speed = 256 * frames_per_second;

/// How a world runs.
struct Pace {
    static constexpr Generation largest_step = BatchSizer::largest;

    /// Steps a second, at least 1.
    double speed = 15;
    /// The generations in a step, from 1 to `largest_step`.
    Generation step = 1;

    [[nodiscard]] bool by_frame() const { return speed >= least_whole_frame_speed; }
    /// The most steps that a frame makes at such a speed.
    [[nodiscard]] Generation steps_a_frame() const {
        const Generation most = largest_step / step;
        return static_cast<Generation>(
            std::min(speed / frames_per_second, static_cast<double>(most)));
    }
    /// A run is shown, and pauses, only at multiples of this many generations from its start.
    [[nodiscard]] Generation stride() const {
        return by_frame() && speed != unlimited_speed ? steps_a_frame() * step : step;
    }

    bool operator==(const Pace&) const = default;
};

} // namespace tessera
