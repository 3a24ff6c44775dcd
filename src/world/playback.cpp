#include "world/playback.hpp"

#include "engines/automatic_engine.hpp"

#include <utility>

namespace tessera {

void Playback::run(double now) {
    pause();
    running_ = true;
    owed_ = speed_ < least_whole_frame_speed ? 1 : 0;
    rate_ = 0;
    last_advance_ = measured_since_ = now;
    // The first step is made at once, so it belongs to no interval.
    measured_steps_ = -1;
}

void Playback::step(Generation count) {
    const Generation earlier = steps_left_;
    pause();
    steps_left_ = std::min(earlier, max_generation - count) + count;
}

void Playback::pause() {
    running_ = false;
    steps_left_ = 0;
    --gesture_;
}

void Playback::advance(World& world, double now, const Interrupt& interrupt) {
    const Generation start = world.engine().generation();
    // A run goes as far as can be counted, and only then fails.
    const Generation most = std::clamp<Generation>(max_generation - start, 1, world.batch());
    const Generation count = running_ ? take_due(most, now) : steps_left_;
    if (count == 0) {
        return;
    }
    if (world.automatic() != nullptr && (running_ || count > 1)) {
        world.automatic()->expect_pace(running_ ? speed_ : unlimited_speed);
    }
    try {
        world.step(running_ || interrupt ? count : std::min(count, most), gesture_, interrupt);
    } catch (...) {
        pause();
        throw;
    }
    const Generation done = world.engine().generation() - start;
    steps_left_ -= running_ ? 0 : done;
    owed_ += running_ ? static_cast<double>(count - done) : 0;
    measure(done, now);
}

double Playback::next_due() const {
    if (!running_) {
        return steps_left_ > 0 ? 0 : std::numeric_limits<double>::infinity();
    }
    if (owed_ >= 1) {
        return 0;
    }
    // Generations that come faster than a screen can show them are made in batches.
    constexpr double frame = 1 / frames_per_second;
    return last_advance_ + std::max((1 - owed_) / speed_, frame);
}

Generation Playback::take_due(Generation most, double now) {
    if (speed_ >= least_whole_frame_speed) {
        if (owed_ < 1 && now < next_due()) {
            return 0;
        }
        last_advance_ = owed_ < 1 ? now : last_advance_;
        const double each_frame = std::min(speed_ / frames_per_second, double{BatchSizer::largest});
        // What is left of a frame's generations is made first, so that frames stay a power of two
        // apart.
        owed_ = owed_ >= 1 ? std::min(owed_, each_frame) : each_frame;
    } else {
        const double elapsed = now - std::exchange(last_advance_, now);
        // An engine that cannot keep up must not run up a debt and repay it later in a rush.
        constexpr double longest_arrears = 0.25;
        owed_ = std::min(owed_ + elapsed * speed_, 1 + longest_arrears * speed_);
    }
    const Generation count = std::min(most, static_cast<Generation>(owed_));
    owed_ -= static_cast<double>(count);
    return count;
}

void Playback::measure(Generation count, double now) {
    constexpr double window = 0.5;
    measured_steps_ += static_cast<double>(count);
    if (now - measured_since_ >= window) {
        rate_ = measured_steps_ / (now - measured_since_);
        measured_steps_ = 0;
        measured_since_ = now;
    }
}

} // namespace tessera
