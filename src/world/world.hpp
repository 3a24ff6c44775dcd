#pragma once

#include "automaton/batch_sizer.hpp"
#include "engines/engines.hpp"
#include "world/reference_check.hpp"
#include "world/timeline.hpp"

#include <functional>
#include <limits>
#include <memory>

namespace tessera {

struct HistoryPolicy {
    std::size_t budget = std::size_t{256} << 20U;
    /// A checkpoint is taken once this much work would be needed to replay up to the present ...
    double least_seconds_between = 0.1;
    /// ... and that work is also this many times what the checkpoint costs.
    double work_per_cost = 25;
};

/// For a world that only goes forwards.
constexpr HistoryPolicy no_checkpoints{.least_seconds_between =
                                           std::numeric_limits<double>::infinity()};

/// An engine with a history: every change can be undone and every generation revisited.
/// A change that throws leaves the world as it was. Use it from one thread.
class World {
public:
    /// Undoing the start leads to `earlier`, which costs no work until then.
    World(const EngineMaker& make, action::Start start, std::optional<action::Start> earlier = {},
          const HistoryPolicy& policy = {});

    /// Any action but Steps.
    void perform(Action action, Gesture gesture = lone_gesture);
    /// Stops short if interrupted. If the pattern outgrows a limit, this keeps the steps made and
    /// throws Failure.
    void step(Generation count, Gesture gesture = lone_gesture, const Interrupt& interrupt = {});
    /// How many generations take about as long as a frame.
    [[nodiscard]] Generation batch() const { return sizer_.size(); }

    /// An interrupt stops a replay at the generation that it has reached.
    void undo(const Interrupt& interrupt = {});
    void redo(const Interrupt& interrupt = {});
    /// Goes back or forwards to the generation of timeline().span() that is nearest to this one.
    void rewind(Generation generation, const Interrupt& interrupt = {});

    /// Moves the world to another kind of engine.
    void change_engine(const EngineMaker& make);

    /// For reading. Change the world through perform and step.
    [[nodiscard]] Engine& engine() { return *engine_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Description& description() const;
    /// The cells of a region, with the rule, grid, generation and description.
    [[nodiscard]] Pattern pattern(const Rect& region = everywhere);
    /// At least as much memory as pattern() would take.
    [[nodiscard]] std::size_t pattern_bytes() { return engine_->snapshot_bytes(); }
    /// False if the world is too large for checkpoints, so that going back replays from the start.
    [[nodiscard]] bool checkpoints_fit();
    [[nodiscard]] const std::optional<Comparison>& comparison() const {
        return check_.comparison();
    }

    /// Goes up with every change.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Goes up when another pattern or moment replaces the present one.
    [[nodiscard]] std::uint64_t epoch() const { return epoch_; }

private:
    static constexpr double frame_seconds = 0.016;

    void execute(const Action& action);
    /// Notes that the engine has done an action, which took this long.
    void note(const Action& action, double seconds);

    void seek(Moment target, const Interrupt& interrupt, bool reload = false);
    void consider_checkpoint();

    HistoryPolicy policy_;
    std::unique_ptr<Engine> engine_;
    Timeline timeline_;
    ReferenceCheck check_;
    BatchSizer sizer_{frame_seconds};
    double unfinished_seconds_ = 0;
    /// Seconds that it took to get here from the last checkpoint, and to make that checkpoint.
    double work_to_replay_ = 0;
    double checkpoint_cost_ = 0;
    std::uint64_t revision_ = 0;
    std::uint64_t epoch_ = 0;
};

} // namespace tessera
