#include "world/playback.hpp"

#include "engines/automatic_engine.hpp"
#include "support/stopwatch.hpp"

#include <utility>

namespace tessera {
namespace {

/// How far a run may go before its lesson has it stop or start again.
Generation generations_to_halt(World& world) {
    const Generation now = world.engine().generation();
    Generation left = max_generation;
    for (const std::optional<Generation> halt : {world.lesson().stop, world.lesson().loop}) {
        left = halt > now ? std::min(left, *halt - now) : left;
    }
    return left;
}

} // namespace

void Playback::run(double now, Direction direction) {
    pause();
    direction_ = direction;
    backward_sizer_.distrust(1);
    running_ = true;
    owed_ = pace_.by_frame() ? 0 : 1;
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
    stride_ = {};
    --gesture_;
}

std::optional<Generation> Playback::wind_down(const World& world) {
    if (!within_stride(world)) {
        pause();
        return std::nullopt;
    }
    running_ = false;
    steps_left_ = pace_.stride() - stride_.made;
    return stride_.edition == world.timeline().edition() ? std::optional{stride_.first}
                                                         : std::nullopt;
}

void Playback::set_pace(const Pace& pace) {
    pace_ = pace;
    stride_.first += stride_.made / pace.stride() * pace.stride();
    stride_.made %= pace.stride();
}

void Playback::advance(World& world, double now, const Interrupt& interrupt) {
    if (running_ && direction_ == Direction::backwards) {
        go_back(world, now);
        return;
    }
    const Generation start = world.engine().generation();
    if (!within_stride(world)) {
        stride_ = {0, start, world.epoch(), world.timeline().edition()};
    }
    // A run goes as far as can be counted, and only then fails.
    const Generation most = std::clamp<Generation>(max_generation - start, 1, world.batch());
    const Generation count =
        running_ ? std::min(generations_due(most, now), generations_to_halt(world)) : steps_left_;
    if (count == 0) {
        return;
    }
    if (const Generation first = world.timeline().span().first;
        running_ && world.lesson().loop == start && first < start) {
        world.rewind(first);
        owed_ = std::max(owed_ - 1, 0.0);
        return;
    }
    if (world.automatic() != nullptr && (running_ || count > 1)) {
        world.automatic()->expect_pace(running_ ? pace_.speed * static_cast<double>(pace_.step)
                                                : unlimited_speed);
    }
    try {
        world.step(running_ || interrupt ? count : std::min(count, most), gesture_, interrupt);
    } catch (...) {
        pause();
        throw;
    }
    const Generation done = world.engine().generation() - start;
    if (running_) {
        const Generation finished = (stride_.made + done) / pace_.stride();
        owed_ = std::max(owed_ - static_cast<double>(finished), 0.0);
        stride_.first += finished * pace_.stride();
        stride_.made = start + done - stride_.first;
    } else {
        steps_left_ -= done;
    }
    measure(done, now);
    if (running_ && done > 0 && world.lesson().stop == start + done) {
        pause();
    }
}

void Playback::go_back(World& world, double now) try {
    const Generation start = world.engine().generation();
    const Generation count = generations_due(backward_sizer_.size(), now);
    if (count == 0) {
        return;
    }
    const bool on_record = start > world.timeline().span().first;
    const Stopwatch clock;
    world.step_back(count);
    const Generation done = start - world.engine().generation();
    if (done == 0) {
        pause();
        return;
    }
    // Replaying costs the same however far it leads back, so it never makes batches smaller.
    backward_sizer_.record(done, on_record ? 0 : clock.seconds());
    if (on_record && start - done == world.timeline().span().first) {
        backward_sizer_.distrust(1);
    }
    owed_ = std::max(owed_ - static_cast<double>(done) / static_cast<double>(pace_.stride()), 0.0);
    measure(done, now);
} catch (...) {
    pause();
    throw;
}

double Playback::next_due() const {
    if (!running_) {
        return steps_left_ > 0 ? 0 : std::numeric_limits<double>::infinity();
    }
    if (owed_ >= 1 || stride_.made > 0) {
        return 0;
    }
    // Generations that come faster than a screen can show them are made in batches.
    constexpr double frame = 1 / frames_per_second;
    return last_advance_ + std::max((1 - owed_) / pace_.speed, frame);
}

Generation Playback::generations_due(Generation most, double now) {
    const Generation stride = pace_.stride();
    if (stride_.made > 0) {
        return std::min(most, stride - stride_.made);
    }
    if (pace_.by_frame()) {
        if (owed_ < 1 && now < next_due()) {
            return 0;
        }
        last_advance_ = owed_ < 1 ? now : last_advance_;
        const Generation strides = pace_.steps_a_frame() * pace_.step / stride;
        const auto each_frame = static_cast<double>(strides);
        owed_ = owed_ >= 1 ? std::min(owed_, each_frame) : each_frame;
    } else {
        const double elapsed = now - std::exchange(last_advance_, now);
        // An engine that cannot keep up must not run up a debt and repay it later in a rush, and
        // no step of one's own is left out while the screen could show them all.
        constexpr double longest_arrears = 0.25;
        const bool shows_each = stride > 1 && pace_.speed <= frames_per_second;
        owed_ = std::min(owed_ + elapsed * pace_.speed,
                         1 + longest_arrears * (shows_each ? 1 : pace_.speed));
    }
    const Generation strides =
        std::min(std::max<Generation>(most / stride, 1), static_cast<Generation>(owed_));
    return std::min(most, strides * stride);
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
