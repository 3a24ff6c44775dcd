#include "world/timeline.hpp"

#include "support/error.hpp"

#include <algorithm>
#include <limits>

namespace tessera {
namespace {

/// More would cost memory and make rewinding no quicker.
constexpr std::size_t max_checkpoints = 128;
constexpr Moment end_of_time{std::numeric_limits<std::size_t>::max(), 0};

bool is_start(const SharedAction& action) {
    return action && std::holds_alternative<action::Start>(*action);
}

} // namespace

Timeline::Timeline(action::Start start, std::size_t budget) : budget_{budget} {
    const Generation generation = start.pattern.generation;
    push({.action = std::make_shared<Action>(std::move(start)), .generation = generation});
}

Timeline::Timeline(const Record& record, std::size_t budget)
    : budget_{budget}, floor_{record.floor}, now_{record.now}, goal_{record.goal},
      undone_after_{record.undone_after}, last_edit_{record.last_edit},
      worked_on_{record.worked_on} {
    bool sound = is_start(record.floor_world);
    for (const Entry& entry : record.entries) {
        push(entry);
        sound = sound && (entry.action ? entry.steps == 0 : entry.steps >= 0) &&
                entry.origin < end() &&
                (entry.origin <= floor_.entry || is_start(at(entry.origin).action));
    }
    const auto on_record = [&](Moment moment) {
        return moment >= floor_ && moment.entry < end() && moment.steps >= 0 &&
               moment <= end_of(moment.entry);
    };
    if (!sound || !std::ranges::all_of(
                      std::array{floor_, now_, goal_.value_or(now_), undone_after_}, on_record)) {
        throw InputError{"its history contradicts itself"};
    }
    if (record.floor_world != entries_.front().action) {
        checkpoints_.emplace(floor_, record.floor_world);
        checkpoint_bytes_ = bytes_of(*record.floor_world);
    }
}

Timeline::Record Timeline::to_record() const {
    return {.floor = floor_,
            .floor_world = base_of(floor_).start,
            .entries = {entries_.begin(), entries_.end()},
            .now = now_,
            .goal = goal_,
            .undone_after = undone_after_,
            .last_edit = last_edit_,
            .worked_on = worked_on_};
}

void Timeline::move_to(Moment moment) {
    now_ = moment;
    undone_after_ = std::max(undone_after_, moment);
}

void Timeline::undo_to(Moment moment) {
    if (!edits_between(goal_.value_or(now_), undone_after_)) {
        undone_after_ = moment;
    }
}

void Timeline::record(Action action, Gesture gesture, bool joined) {
    leave_future();
    Entry entry{.action = std::make_shared<Action>(std::move(action)),
                .gesture = gesture,
                .generation = generation_at(now_),
                .origin = origin().entry,
                .joined = joined || join(gesture),
                .edition = {edition().pattern, ++last_edit_}};
    const auto* start = std::get_if<action::Start>(entry.action.get());
    if (start != nullptr) {
        entry.generation = start->pattern.generation;
        entry.origin = end();
        entry.edition.pattern = start->continues ? entry.edition.pattern : last_edit_;
    }
    worked_on_ |= start == nullptr || start->continues;
    push(std::move(entry));
    move_to(end_of(end() - 1));
    forget_oldest();
}

void Timeline::amend(Action action) {
    Entry& entry = entries_.back();
    count_out(entry);
    entry.action = std::make_shared<Action>(std::move(action));
    entry.edition.edit = ++last_edit_;
    if (const auto* start = std::get_if<action::Start>(entry.action.get())) {
        entry.generation = start->pattern.generation;
    }
    count_in(entry);
    drop_checkpoints(now_, end_of_time);
}

void Timeline::record_steps(Generation count, Gesture gesture, bool joined) {
    for (Generation known = 0; (known = std::min(count, steps_towards(end_of_time))) > 0;) {
        const std::size_t entry = entry_after(now_);
        move_to({entry, (entry == now_.entry ? now_.steps : 0) + known});
        count -= known;
    }
    if (count == 0) {
        return;
    }
    leave_future();
    // A run that goes on after an edit is undone on its own, back to that edit.
    if (Entry& last = entries_.back();
        !last.action && gesture != lone_gesture && last.gesture == gesture) {
        last.steps += count;
    } else {
        push({nullptr, count, gesture, generation_at(now_), last.origin, joined, last.edition});
    }
    move_to(end_of(end() - 1));
    forget_oldest();
}

bool Timeline::join(Gesture gesture) {
    // While the world runs, a run lies between each two pieces of a stroke.
    auto earlier = entries_.rbegin();
    const bool across_run = earlier->gesture != gesture && !earlier->action;
    std::advance(earlier, across_run ? 1 : 0);
    if (gesture == lone_gesture || earlier == entries_.rend() || earlier->gesture != gesture) {
        return false;
    }
    entries_.back().joined |= across_run;
    return true;
}

void Timeline::add_checkpoint(SharedAction world) {
    const auto [place, added] = checkpoints_.emplace(now_, std::move(world));
    checkpoint_bytes_ += added ? bytes_of(*place->second) : 0;
    thin_checkpoints();
    forget_oldest();
}

bool Timeline::overflows_with(std::size_t bytes) const {
    return now_ > floor_ && bytes_of_changes() + bytes > budget_;
}

std::size_t Timeline::bytes_of_changes() const {
    const SharedAction& first = entries_.front().action;
    return entry_bytes_ - (is_start(first) ? bytes_of(*first) : 0);
}

void Timeline::forget_past(SharedAction world) {
    drop_checkpoints({}, {now_.entry, now_.steps + 1});
    checkpoint_bytes_ += bytes_of(*world);
    checkpoints_.emplace(now_, std::move(world));
    forget_before(now_);
}

std::optional<Moment> Timeline::undo_target() const {
    const Moment from = goal_.value_or(now_);
    if (from == floor_) {
        return std::nullopt;
    }
    std::size_t entry = from.entry;
    while (entry > floor_.entry && at(entry).joined) {
        --entry;
    }
    return entry > floor_.entry ? end_of(entry - 1) : floor_;
}

std::optional<Moment> Timeline::redo_target() const {
    std::size_t entry = entry_after(goal_.value_or(now_));
    if (entry == end()) {
        return std::nullopt;
    }
    while (entry + 1 < end() && at(entry + 1).joined) {
        ++entry;
    }
    return end_of(entry);
}

GenerationSpan Timeline::span() const {
    return {generation_at(std::max(floor_, origin())),
            generation_at(moment_of(std::numeric_limits<Generation>::max()))};
}

Moment Timeline::moment_of(Generation generation) const {
    const std::size_t start = origin().entry;
    generation = std::max(generation, generation_at(std::max(floor_, origin())));
    const auto later = std::ranges::partition_point(entries_, [&](const Entry& entry) {
        const Generation reached = entry.generation + (entry.steps > 0 ? 1 : 0);
        return entry.origin < start || (entry.origin == start && reached <= generation);
    });
    const std::size_t entry = floor_.entry + static_cast<std::size_t>(later - entries_.begin()) - 1;
    const Generation begins = at(entry).generation;
    return {entry, std::min(generation, begins + at(entry).steps) - begins};
}

Timeline::Base Timeline::base_of(Moment moment) const {
    const Moment start{at(moment.entry).origin};
    auto checkpoint = checkpoints_.upper_bound(moment);
    if (checkpoint != checkpoints_.begin() && (--checkpoint)->first >= start) {
        return {checkpoint->first, checkpoint->second};
    }
    const Moment first = std::max(start, floor_);
    return {first, at(first.entry).action};
}

const Action& Timeline::action_after_now() const {
    return *at(entry_after(now_)).action;
}

Generation Timeline::steps_towards(Moment target) const {
    const std::size_t entry = entry_after(now_);
    if (entry == end() || target <= now_) {
        return 0;
    }
    return std::min(target, end_of(entry)).steps - (entry == now_.entry ? now_.steps : 0);
}

Moment Timeline::end_of(std::size_t entry) const {
    return {entry, at(entry).steps};
}

std::size_t Timeline::entry_after(Moment moment) const {
    return moment < end_of(moment.entry) ? moment.entry : moment.entry + 1;
}

Generation Timeline::generation_at(Moment moment) const {
    return at(moment.entry).generation + moment.steps;
}

bool Timeline::edits_between(Moment from, Moment to) const {
    for (std::size_t entry = from.entry + 1; entry <= to.entry; ++entry) {
        if (at(entry).action) {
            return true;
        }
    }
    return false;
}

void Timeline::push(Entry entry) {
    count_in(entry);
    entries_.push_back(std::move(entry));
}

void Timeline::count_in(const Entry& entry) {
    const bool is_new = entry.action && ++uses_[entry.action.get()] == 1;
    entry_bytes_ += sizeof entry + (is_new ? bytes_of(*entry.action) : 0);
}

void Timeline::count_out(const Entry& entry) {
    entry_bytes_ -= sizeof entry;
    if (entry.action && --uses_[entry.action.get()] == 0) {
        uses_.erase(entry.action.get());
        entry_bytes_ -= bytes_of(*entry.action);
    }
}

void Timeline::leave_future() {
    goal_.reset();
    if (edits_between(now_, undone_after_)) {
        drop_after(undone_after_);
        branch();
    } else {
        drop_after(now_);
    }
    undone_after_ = now_;
}

void Timeline::branch() {
    const Moment from = std::max(floor_, origin());
    const std::size_t first = end();
    push({.action = base_of(from).start,
          .generation = generation_at(from),
          .origin = first,
          .edition = at(from.entry).edition});
    for (std::size_t entry = from.entry; entry <= now_.entry; ++entry) {
        const Generation skipped = entry == from.entry ? from.steps : 0;
        const Moment last = std::min(now_, end_of(entry));
        if (last == from) {
            continue;
        }
        const Entry& old = at(entry);
        push({old.action, last.steps - skipped, lone_gesture, old.generation + skipped, first, true,
              old.edition});
        // The checkpoints are of more use on the course that the world is taking.
        for (auto next = checkpoints_.lower_bound({entry, entry == from.entry ? skipped + 1 : 0});
             next != checkpoints_.end() && next->first <= last;) {
            auto moved = checkpoints_.extract(next++);
            moved.key() = {end() - 1, moved.key().steps - skipped};
            checkpoints_.insert(std::move(moved));
        }
    }
    now_ = end_of(end() - 1);
    ++branches_;
}

void Timeline::drop_after(Moment moment) {
    for (; end() > moment.entry + 1; entries_.pop_back()) {
        count_out(entries_.back());
    }
    entries_.back().steps = moment.steps;
    drop_checkpoints({moment.entry, moment.steps + 1}, end_of_time);
}

void Timeline::drop_checkpoints(Moment from, Moment until) {
    for (auto next = checkpoints_.lower_bound(from);
         next != checkpoints_.end() && next->first < until; next = checkpoints_.erase(next)) {
        checkpoint_bytes_ -= bytes_of(*next->second);
    }
}

void Timeline::thin_checkpoints() {
    // The one to go is the one that leaves the smallest gap for its distance from the present, so
    // they end up dense near the present and sparse long ago. Each edit counts as one generation.
    const auto distance = [&](Moment a, Moment b) {
        return std::abs(static_cast<double>(generation_at(a) - generation_at(b))) +
               std::abs(static_cast<double>(a.entry) - static_cast<double>(b.entry)) + 1;
    };
    while (checkpoints_.size() > max_checkpoints || checkpoint_bytes_ > budget_ / 2) {
        std::optional<Moment> victim;
        double least_loss = std::numeric_limits<double>::infinity();
        Moment before = floor_;
        for (auto next = checkpoints_.upper_bound(floor_); next != checkpoints_.end();) {
            const Moment moment = (next++)->first;
            const Moment after = next != checkpoints_.end() ? next->first : end_of(end() - 1);
            if (const double loss = distance(before, after) / distance(moment, now_);
                loss < least_loss) {
                least_loss = loss;
                victim = moment;
            }
            before = moment;
        }
        if (!victim) {
            return;
        }
        drop_checkpoints(*victim, {victim->entry, victim->steps + 1});
    }
}

void Timeline::forget_oldest() {
    while (bytes_of_changes() > budget_ / 2) {
        // The record must still begin with a world in full: the next checkpoint or Start.
        const auto checkpoint = checkpoints_.lower_bound({floor_.entry + 1});
        const auto start = std::ranges::partition_point(
            entries_, [&](const Entry& entry) { return entry.origin <= floor_.entry; });
        const Moment base =
            std::min(checkpoint != checkpoints_.end() ? checkpoint->first : end_of_time,
                     start != entries_.end() ? Moment{start->origin} : end_of_time);
        // The latest action stays as it is, to be undone or amended.
        if (base > now_ || (base == now_ && at(now_.entry).action)) {
            return;
        }
        forget_before(base);
    }
}

void Timeline::forget_before(Moment base) {
    for (; floor_.entry < base.entry; ++floor_.entry, entries_.pop_front()) {
        count_out(entries_.front());
    }
    floor_ = base;
    undone_after_ = std::max(undone_after_, base);
    drop_checkpoints({}, base);
    // The checkpoint that the record now begins with has the result of its first entry.
    if (Entry& first = entries_.front(); first.action && checkpoints_.contains(base)) {
        count_out(first);
        first.action = checkpoints_.at(base);
        drop_checkpoints(base, {base.entry, 1});
        count_in(first);
    }
}

} // namespace tessera
