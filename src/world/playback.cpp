#include "world/playback.hpp"

#include <utility>

namespace tessera {

void Playback::run(double now) {
    pause();
    running_ = true;
    owed_ = 1;
    rate_ = 0;
    last_advance_ = measured_since_ = now;
    // The first step is made at once, so it belongs to no interval.
    measured_steps_ = -1;
}

void Playback::step(Generation count) {
    const Generation earlier = steps_left_;
    pause();
    steps_left_ = earlier + count;
}

void Playback::pause() {
    running_ = false;
    steps_left_ = 0;
    --gesture_;
}

void Playback::advance(World& world, double now) {
    const Generation count =
        running_ ? take_due(world.batch(), now) : std::min(steps_left_, world.batch());
    if (count == 0) {
        return;
    }
    try {
        world.step(count, gesture_);
    } catch (...) {
        pause();
        throw;
    }
    steps_left_ -= running_ ? 0 : count;
    measure(count, now);
}

double Playback::next_due() const {
    if (!running_) {
        return steps_left_ > 0 ? 0 : std::numeric_limits<double>::infinity();
    }
    if (owed_ >= 1 || speed_ == unlimited_speed) {
        return 0;
    }
    // Generations that come faster than a screen can show them are made in batches.
    constexpr double frame = 1.0 / 60;
    return last_advance_ + std::max((1 - owed_) / speed_, frame);
}

Generation Playback::take_due(Generation most, double now) {
    const double elapsed = now - std::exchange(last_advance_, now);
    if (speed_ == unlimited_speed) {
        return most;
    }
    // An engine that cannot keep up must not run up a debt and repay it later in a rush.
    constexpr double longest_arrears = 0.25;
    owed_ = std::min(owed_ + elapsed * speed_, 1 + longest_arrears * speed_);
    const Generation count = std::min(most, static_cast<Generation>(owed_));
    owed_ -= static_cast<double>(count);
    return count;
}

void Playback::measure(Generation count, double now) {
    constexpr double window = 0.5;
    measured_steps_ += count;
    if (now - measured_since_ >= window) {
        rate_ = static_cast<double>(measured_steps_) / (now - measured_since_);
        measured_steps_ = 0;
        measured_since_ = now;
    }
}

} // namespace tessera
