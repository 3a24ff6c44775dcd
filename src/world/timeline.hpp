#pragma once

#include "world/actions.hpp"

#include <compare>
#include <deque>
#include <map>
#include <memory>
#include <unordered_map>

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

/// Names the cells as a person last left them. Stepping keeps it, and undo brings the old one back.
struct Edition {
    /// Changes when another pattern replaces the world.
    std::uint64_t pattern = 0;
    /// Changes with every edit too.
    std::uint64_t edit = 0;

    bool operator==(const Edition&) const = default;
};

/// Actions never change, so copies of a timeline share them.
using SharedAction = std::shared_ptr<const Action>;

/// All that has happened to a world, as actions to replay and checkpoints to replay them from.
/// It only keeps the record; World does the work.
///
/// Going back in time undoes nothing. If the world then takes another course, the way to the
/// present is recorded again after the later edits, so that undoing it leads to them.
class Timeline {
public:
    struct Entry {
        /// Null for a run.
        SharedAction action;
        /// The length of a run.
        Generation steps = 0;
        Gesture gesture = lone_gesture;
        /// The generation at which it happens, or begins.
        Generation generation = 0;
        /// The entry that started its pattern.
        std::size_t origin = 0;
        /// It is undone together with the entry before it.
        bool joined = false;
        Edition edition;
    };

    /// A timeline without the checkpoints that only save time.
    struct Record {
        /// The earliest moment on record, and the Start action that restores it. Entries are
        /// numbered from the first ever made.
        Moment floor;
        SharedAction floor_world;
        std::vector<Entry> entries;
        Moment now;
        /// Where a replay that was cut short was going.
        std::optional<Moment> goal;
        Moment undone_after;
        std::uint64_t last_edit = 0;
        bool worked_on = false;
    };

    /// Half of `budget` is for actions and half for checkpoints. When checkpoints outgrow theirs
    /// they are spread more thinly; when actions do, the oldest are forgotten, but never the
    /// latest.
    Timeline(action::Start start, std::size_t budget);
    /// Throws InputError if the record contradicts itself.
    Timeline(const Record& record, std::size_t budget);
    [[nodiscard]] Record to_record() const;

    [[nodiscard]] Moment now() const { return now_; }
    /// When the present pattern was started.
    [[nodiscard]] Moment origin() const { return {at(now_.entry).origin}; }
    [[nodiscard]] Edition edition() const { return at(now_.entry).edition; }
    /// Whether anybody has done more than start patterns and run them.
    [[nodiscard]] bool worked_on() const { return worked_on_; }
    /// How many times later edits have been set aside for another course.
    [[nodiscard]] std::uint64_t branches() const { return branches_; }

    void move_to(Moment moment);
    /// Where a replay is going. Undo and redo count from there.
    [[nodiscard]] const std::optional<Moment>& goal() const { return goal_; }
    void set_goal(const std::optional<Moment>& goal) { goal_ = goal; }
    /// What follows `moment` has been undone, and the next change may drop it. That does not hold
    /// while there are edits after the present which have not been undone.
    void undo_to(Moment moment);

    /// Records an action that has just been done. Whatever had been undone is dropped. With
    /// `joined`, it is undone together with the one before.
    void record(Action action, Gesture gesture, bool joined = false);
    /// Replaces the action that was recorded last, which must be the present.
    void amend(Action action);
    /// The same for steps, except that those that were recorded before are simply retraced.
    void record_steps(Generation count, Gesture gesture, bool joined = false);
    /// Keeps a copy of the world as it is now.
    void add_checkpoint(SharedAction world);
    /// Whether an action of this size is past the budget, with no checkpoint to forget up to.
    [[nodiscard]] bool overflows_with(std::size_t bytes) const;
    /// Forgets all before the present, whose world this is.
    void forget_past(SharedAction world);

    [[nodiscard]] std::optional<Moment> undo_target() const;
    [[nodiscard]] std::optional<Moment> redo_target() const;
    /// The generations on record for the present pattern: from when it was started until the next.
    [[nodiscard]] GenerationSpan span() const;
    /// The last moment at a generation of the span, which is after any edits made then.
    [[nodiscard]] Moment moment_of(Generation generation) const;

    /// A moment whose world is on record in full, and the Start action that restores it.
    struct Base {
        Moment moment;
        SharedAction start;
    };
    /// The latest base that is not after `moment`.
    [[nodiscard]] Base base_of(Moment moment) const;

    /// The action that has led to the present. Null after steps.
    [[nodiscard]] const Action* last_action() const { return at(now_.entry).action.get(); }
    /// The recorded action that comes next. There must be one.
    [[nodiscard]] const Action& action_after_now() const;
    /// How many recorded steps lie straight ahead, without passing `target`.
    [[nodiscard]] Generation steps_towards(Moment target) const;

    [[nodiscard]] std::size_t bytes() const { return entry_bytes_ + checkpoint_bytes_; }

private:
    [[nodiscard]] const Entry& at(std::size_t entry) const {
        return entries_[entry - floor_.entry];
    }
    [[nodiscard]] std::size_t end() const { return floor_.entry + entries_.size(); }
    [[nodiscard]] Moment end_of(std::size_t entry) const;
    /// The entry that the next action or step belongs to.
    [[nodiscard]] std::size_t entry_after(Moment moment) const;
    [[nodiscard]] Generation generation_at(Moment moment) const;
    [[nodiscard]] bool edits_between(Moment from, Moment to) const;
    /// The pattern that the record begins with is outside the budget.
    [[nodiscard]] std::size_t bytes_of_changes() const;
    /// Whether an entry with this gesture continues one on record, which it is then joined to.
    bool join(Gesture gesture);
    void push(Entry entry);
    /// An action that several entries share counts once.
    void count_in(const Entry& entry);
    void count_out(const Entry& entry);
    /// Makes the present the end of the record.
    void leave_future();
    void branch();
    void drop_after(Moment moment);
    void drop_checkpoints(Moment from, Moment until);
    void thin_checkpoints();
    void forget_oldest();
    void forget_before(Moment base);

    std::size_t budget_;
    Moment floor_;
    Moment now_;
    std::optional<Moment> goal_;
    Moment undone_after_;
    std::uint64_t last_edit_ = 0;
    bool worked_on_ = false;
    std::uint64_t branches_ = 0;
    std::deque<Entry> entries_;
    std::map<Moment, SharedAction> checkpoints_;
    std::unordered_map<const Action*, std::size_t> uses_;
    std::size_t entry_bytes_ = 0;
    std::size_t checkpoint_bytes_ = 0;
};

} // namespace tessera
