#pragma once

#include "world/pace.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tessera {

/// Decides when the explorer's worlds step, however often the window is drawn.
class SheetPace {
public:
    bool running = true;

    /// In generations a second.
    [[nodiscard]] int speed() const { return speeds.at(choice_); }
    void faster() { choice_ = std::min(choice_ + 1, speeds.size() - 1); }
    void slower() { choice_ -= choice_ > 0 ? 1 : 0; }
    /// From the fastest, it goes round to the slowest.
    void next_speed() { choice_ = (choice_ + 1) % speeds.size(); }

    /// How many steps to make in a frame at this time, in seconds. A late frame does not catch up.
    [[nodiscard]] int steps_due(double now) {
        const double elapsed = now - std::exchange(last_frame_, now);
        const double most = std::ceil(speed() / frames_per_second);
        owed_ = running ? std::min(owed_ + elapsed * speed(), most + 0.9) : 0;
        const double due = std::floor(owed_);
        owed_ -= due;
        return static_cast<int>(due);
    }
    [[nodiscard]] double seconds_to_next_step() const {
        return std::max((1 - owed_) / speed(), 1 / frames_per_second);
    }

private:
    static constexpr std::array speeds{4, 15, 60, 240};

    std::size_t choice_ = 2;
    double owed_ = 0;
    double last_frame_ = 0;
};

} // namespace tessera
