#pragma once

#include "world/actions.hpp"

#include <compare>
#include <deque>
#include <map>

namespace tessera {

/// A point of a timeline: just after an entry or, if that is a run, after `steps` of it.
struct Moment {
    std::size_t entry = 0;
    Generation steps = 0;

    auto operator<=>(const Moment&) const = default;
};

/// Actions with the same gesture, such as the pieces of one stroke, are undone together.
using Gesture = std::uint64_t;
/// The gesture of an action that stands alone.
constexpr Gesture lone_gesture = 0;

/// Generations from `first` to `last`, both included.
struct GenerationSpan {
    Generation first = 0;
    Generation last = 0;
};

/// All that has happened to a world, as actions to replay and checkpoints to replay them from.
/// It only keeps the record; World does the work.
class Timeline {
public:
    /// Half of `budget` is for actions and half for checkpoints. When checkpoints outgrow theirs
    /// they are spread more thinly; when actions do, the oldest are forgotten.
    Timeline(action::Start start, std::optional<action::Start> earlier, std::size_t budget);

    [[nodiscard]] Moment now() const { return now_; }
    /// When the present pattern was started.
    [[nodiscard]] Moment origin() const { return {at(now_.entry).origin}; }
    void move_to(Moment moment) { now_ = moment; }

    /// Records an action that has just been done. Whatever had been undone is dropped.
    void record(Action action, Gesture gesture);
    /// The same for steps, except that those that were recorded before are simply retraced.
    void record_steps(Generation count, Gesture gesture);
    /// Keeps a copy of the world as it is now.
    void add_checkpoint(Pattern world);

    [[nodiscard]] std::optional<Moment> undo_target() const;
    [[nodiscard]] std::optional<Moment> redo_target() const;
    /// The generations on record for the present pattern: from when it was started until the next.
    [[nodiscard]] GenerationSpan span() const;
    /// The last moment at a generation of the span, which is after any edits made then.
    [[nodiscard]] Moment moment_of(Generation generation) const;

    /// A moment whose world is on record in full, and the Start action that restores it.
    struct Base {
        Moment moment;
        const Action* start;
    };
    /// The latest base that is not after `moment`.
    [[nodiscard]] Base base_of(Moment moment) const;

    /// The recorded action that comes next. There must be one.
    [[nodiscard]] const Action& action_after_now() const;
    /// How many recorded steps lie straight ahead, without passing `target`.
    [[nodiscard]] Generation steps_towards(Moment target) const;

    [[nodiscard]] std::size_t bytes() const { return entry_bytes_ + checkpoint_bytes_; }
    [[nodiscard]] std::size_t budget() const { return budget_; }

private:
    struct Entry {
        Action action;
        Gesture gesture = lone_gesture;
        /// The generation at which it happens, or begins.
        Generation generation = 0;
        /// The entry that started its pattern.
        std::size_t origin = 0;
        /// It is undone together with the entry before it.
        bool joined = false;
    };

    [[nodiscard]] const Entry& at(std::size_t entry) const {
        return entries_[entry - floor_.entry];
    }
    [[nodiscard]] std::size_t end() const { return floor_.entry + entries_.size(); }
    [[nodiscard]] Moment end_of(std::size_t entry) const;
    /// The entry that the next action or step after the present belongs to.
    [[nodiscard]] std::size_t next_entry() const;
    [[nodiscard]] Generation generation_at(Moment moment) const;
    /// Whether an entry with this gesture continues one on record, which it is then joined to.
    bool join(Gesture gesture);
    void drop_future();
    void drop_checkpoints(Moment from, Moment until);
    void thin_checkpoints();
    void forget_oldest();

    std::size_t budget_;
    /// The earliest moment on record. Entries are numbered from the first ever made.
    Moment floor_;
    Moment now_;
    std::deque<Entry> entries_;
    std::map<Moment, Action> checkpoints_;
    std::size_t entry_bytes_ = 0;
    std::size_t checkpoint_bytes_ = 0;
};

} // namespace tessera
