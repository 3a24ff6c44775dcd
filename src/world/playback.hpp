#pragma once

#include "world/pace.hpp"
#include "world/world.hpp"

#include <limits>

namespace tessera {

/// Decides when a world steps. Times are seconds on any steady clock.
class Playback {
public:
    enum class Direction { forwards, backwards };

    /// A run backwards pauses where the world's past is not known.
    void run(double now, Direction direction = Direction::forwards);
    /// Makes `count` more steps, as fast as possible, and stops.
    void step(Generation count);
    void pause();
    /// Ends a run with its stride, the rest of which is left as steps to make. Gives the generation
    /// at which that stride began, if it is unfinished and going back there would undo no edit.
    std::optional<Generation> wind_down(const World& world);
    void set_pace(const Pace& pace);

    /// Makes one batch of the steps that are due. A Failure pauses, and is thrown on.
    void advance(World& world, double now, const Interrupt& interrupt = {});
    /// When advance will next have something to do; infinite while paused.
    [[nodiscard]] double next_due() const;

    [[nodiscard]] const Pace& pace() const { return pace_; }
    /// The run is part of the way through a stride, and not to be shown.
    [[nodiscard]] bool within_stride(const World& world) const {
        return running_ && stride_.made > 0 && stride_.epoch == world.epoch();
    }
    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] Generation steps_left() const { return steps_left_; }
    /// Generations a second, as measured lately.
    [[nodiscard]] double rate() const { return running_ ? rate_ : 0; }

private:
    [[nodiscard]] Generation generations_due(Generation most, double now);
    void go_back(World& world, double now);
    void measure(Generation count, double now);

    Pace pace_;
    /// The stride under way, and the world as it began.
    struct Stride {
        Generation made = 0;
        Generation first = 0;
        std::uint64_t epoch = 0;
        Edition edition;
    } stride_;
    bool running_ = false;
    Direction direction_ = Direction::forwards;
    BatchSizer backward_sizer_{1 / frames_per_second};
    Generation steps_left_ = 0;
    /// Counts down from the top, clear of the user's gestures, which count up.
    Gesture gesture_ = std::numeric_limits<Gesture>::max();

    /// Strides that were due but not yet made at `last_advance_`.
    double owed_ = 0;
    double last_advance_ = 0;

    double rate_ = 0;
    double measured_since_ = 0;
    double measured_steps_ = 0;
};

} // namespace tessera
