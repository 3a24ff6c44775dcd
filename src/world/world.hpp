#pragma once

#include "automaton/batch_sizer.hpp"
#include "engines/engines.hpp"
#include "formats/viewer_script/lesson.hpp"
#include "formats/viewer_script/paste_schedule.hpp"
#include "rules/reversal.hpp"
#include "world/floating.hpp"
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

/// A world and its history as plain data, which any thread may read.
struct WorldRecord {
    Timeline::Record timeline;
    /// The Start action that restores the timeline's present. Null if that has to be replayed.
    SharedAction present;
};

/// An engine with a history: every change can be undone and every generation revisited.
/// A change that throws leaves the world as it was. Use it from one thread.
class World {
public:
    World(const EngineMaker& make, action::Start start, const HistoryPolicy& policy = {});
    /// What has to be replayed is left to `resume`.
    World(const EngineMaker& make, const WorldRecord& record, const HistoryPolicy& policy = {});
    /// It has a copy of the present, unless that would take more than `most_bytes`.
    [[nodiscard]] WorldRecord to_record(std::size_t most_bytes);

    /// Any action but Steps.
    void perform(Action action, Gesture gesture = lone_gesture);
    /// Changes the cells that float, or else picks up those of `box`, which then float until any
    /// other change. All that is done to them is undone as one.
    void rework(const Rect& box, const Rework& rework);
    void put_down() { floating_.reset(); }
    [[nodiscard]] const std::optional<Floating>& floating() const { return floating_; }
    /// The cells that float, or else those of `box`.
    [[nodiscard]] Cells selected(const Rect& box);
    /// Kills the same cells.
    void remove_selected(const Rect& box);
    /// Makes the present the start of the pattern, and calls it `generation`. Throws InputError if
    /// the rule is in another phase then.
    void start_here(Generation generation);

    /// Stops short if interrupted. If the pattern outgrows a limit, this keeps the steps made and
    /// throws Failure.
    void step(Generation count, Gesture gesture = lone_gesture, const Interrupt& interrupt = {});
    /// For a run that was made elsewhere: `later` must be what stepping would give. With `joined`,
    /// it is undone together with the change before it.
    void skip_ahead(Pattern later, bool joined);
    /// How many generations take about as long as a frame.
    [[nodiscard]] Generation batch() const { return sizer_.size(); }

    /// An interrupt stops a replay at the generation that it has reached.
    void undo(const Interrupt& interrupt = {});
    void redo(const Interrupt& interrupt = {});
    /// Goes back or forwards to the generation of timeline().span() that is nearest to this one.
    void rewind(Generation generation, const Interrupt& interrupt = {});
    /// Goes back by up to `count` generations. From the start of its history, a reversible world is
    /// given an earlier start; all such steps in a row are undone as one.
    void step_back(Generation count, const Interrupt& interrupt = {});

    /// Goes on with a replay that was interrupted, if there is one, or gives it up.
    void resume(const Interrupt& interrupt = {});
    void stay() { timeline_.set_goal(std::nullopt); }

    /// Moves the world to another kind of engine.
    void change_engine(const EngineMaker& make);

    /// For reading. Change the world through perform and step.
    [[nodiscard]] Engine& engine() { return *engine_; }
    /// Null if the engine was chosen by name.
    [[nodiscard]] AutomaticEngine* automatic() const { return engine_.automatic; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Description& description() const { return description_; }
    /// What the description's script asks for. Stepping makes its pastes.
    [[nodiscard]] const PasteSchedule& pastes() const { return pastes_; }
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    /// The cells of a region, with the rule, grid, generation and description.
    [[nodiscard]] Pattern pattern(const Rect& region = everywhere);
    /// At least as much memory as pattern() would take.
    [[nodiscard]] std::size_t pattern_bytes() { return engine_->snapshot_bytes(); }
    /// False if the world is too large for checkpoints, so that going back replays from the start.
    [[nodiscard]] bool checkpoints_fit() const { return checkpoints_fit_; }
    [[nodiscard]] const std::optional<Comparison>& comparison() const {
        return reference_check_.comparison();
    }

    /// No other world of this process has the same.
    [[nodiscard]] std::uint64_t serial() const { return serial_; }
    /// Goes up with every change, and is never the same for two worlds.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Goes up when another pattern or moment replaces the present one.
    [[nodiscard]] std::uint64_t epoch() const { return epoch_; }

private:
    static constexpr double frame_seconds = 0.016;

    /// Has `change` done to the engine, and puts the world back if that fails halfway.
    void change_or_restore(const std::function<void()>& change);
    void execute(const Action& action);
    void take_description(const Description& description);
    /// Drops the description if the edit that was just made has left none of its cells.
    void drop_stale_description(bool replaced_all, Gesture gesture);
    void advance(Generation count, Gesture gesture, const Interrupt& interrupt);
    [[nodiscard]] SharedAction copy_of_present();
    /// Notes that the engine has done an action, which took this long.
    void note_done(const Action& action, double seconds);

    void seek(Moment target, const Interrupt& interrupt, bool reload = false);
    void consider_checkpoint();

    HistoryPolicy policy_;
    ChosenEngine engine_;
    Timeline timeline_;
    ReferenceCheck reference_check_;
    Description description_;
    PasteSchedule pastes_;
    Lesson lesson_;
    /// There were cells when the description was given.
    bool described_cells_ = false;
    std::optional<Floating> floating_;
    std::optional<Reverser> reverser_;
    /// The revision that the last earlier start left.
    std::uint64_t reversed_revision_ = 0;
    BatchSizer sizer_{frame_seconds};
    double unfinished_seconds_ = 0;
    /// Seconds that it took to get here from the last checkpoint, and to make that checkpoint.
    double work_to_replay_ = 0;
    double checkpoint_cost_ = 0;
    bool checkpoints_fit_ = true;
    std::uint64_t serial_;
    std::uint64_t revision_ = 0;
    std::uint64_t epoch_ = 0;
};

} // namespace tessera
