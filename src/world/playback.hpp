#pragma once

#include "world/pace.hpp"
#include "world/world.hpp"

#include <limits>

namespace tessera {

/// Decides when a world steps. Times are seconds on any steady clock.
class Playback {
public:
    void run(double now);
    /// Makes `count` more steps, as fast as possible, and stops.
    void step(Generation count);
    void pause();
    void set_speed(double generations_per_second) { speed_ = generations_per_second; }

    /// Makes one batch of the steps that are due. A Failure pauses, and is thrown on.
    void advance(World& world, double now, const Interrupt& interrupt = {});
    /// When advance will next have something to do; infinite while paused.
    [[nodiscard]] double next_due() const;

    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] Generation steps_left() const { return steps_left_; }
    /// Generations a second, as measured lately.
    [[nodiscard]] double rate() const { return running_ ? rate_ : 0; }

private:
    [[nodiscard]] Generation take_due(Generation most, double now);
    void measure(Generation count, double now);

    double speed_ = 30;
    bool running_ = false;
    Generation steps_left_ = 0;
    /// Counts down from the top, clear of the user's gestures, which count up.
    Gesture gesture_ = std::numeric_limits<Gesture>::max();

    /// Generations that were due but not yet made at `last_advance_`.
    double owed_ = 0;
    double last_advance_ = 0;

    double rate_ = 0;
    double measured_since_ = 0;
    double measured_steps_ = 0;
};

} // namespace tessera
