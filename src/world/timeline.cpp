#include "world/timeline.hpp"

#include <algorithm>
#include <limits>

namespace tessera {
namespace {

/// More would cost memory and make rewinding no quicker.
constexpr std::size_t max_checkpoints = 128;
constexpr Moment end_of_time{std::numeric_limits<std::size_t>::max(), 0};

Generation steps_in(const Action& action) {
    const auto* steps = std::get_if<action::Steps>(&action);
    return steps != nullptr ? steps->count : 0;
}

} // namespace

Timeline::Timeline(action::Start start, std::optional<action::Start> earlier, std::size_t budget)
    : budget_{budget} {
    const auto begin_with = [&](action::Start first) {
        const Generation generation = first.pattern.generation;
        entries_.push_back({.action = std::move(first), .generation = generation});
        entry_bytes_ = bytes_of(entries_.back().action);
    };
    if (earlier) {
        begin_with(std::move(*earlier));
        record(std::move(start), lone_gesture);
    } else {
        begin_with(std::move(start));
    }
}

void Timeline::record(Action action, Gesture gesture) {
    drop_future();
    // A run that goes on after an edit is undone on its own, back to that edit.
    const bool joined = steps_in(action) == 0 && join(gesture);
    Entry entry{std::move(action), gesture, generation_at(now_), entries_.back().origin, joined};
    if (const auto* start = std::get_if<action::Start>(&entry.action)) {
        entry.generation = start->pattern.generation;
        entry.origin = end();
    }
    entry_bytes_ += bytes_of(entry.action);
    entries_.push_back(std::move(entry));
    now_ = end_of(end() - 1);
    forget_oldest();
}

void Timeline::record_steps(Generation count, Gesture gesture) {
    for (Generation known = 0; (known = std::min(count, steps_towards(end_of_time))) > 0;) {
        const std::size_t entry = next_entry();
        now_ = {entry, (entry == now_.entry ? now_.steps : 0) + known};
        count -= known;
    }
    if (count == 0) {
        return;
    }
    drop_future();
    auto* run = std::get_if<action::Steps>(&entries_.back().action);
    if (run != nullptr && gesture != lone_gesture && entries_.back().gesture == gesture) {
        run->count += count;
        now_.steps += count;
    } else {
        record(action::Steps{count}, gesture);
    }
}

bool Timeline::join(Gesture gesture) {
    // While the world runs, a run lies between each two pieces of a stroke.
    auto earlier = entries_.rbegin();
    const bool across_run = earlier->gesture != gesture && steps_in(earlier->action) > 0;
    std::advance(earlier, across_run ? 1 : 0);
    if (gesture == lone_gesture || earlier == entries_.rend() || earlier->gesture != gesture) {
        return false;
    }
    entries_.back().joined |= across_run;
    return true;
}

void Timeline::add_checkpoint(Pattern world) {
    const auto [place, added] = checkpoints_.try_emplace(now_, action::Start{std::move(world)});
    checkpoint_bytes_ += added ? bytes_of(place->second) : 0;
    thin_checkpoints();
    forget_oldest();
}

std::optional<Moment> Timeline::undo_target() const {
    if (now_ == floor_) {
        return std::nullopt;
    }
    std::size_t entry = now_.entry;
    while (entry > floor_.entry && at(entry).joined) {
        --entry;
    }
    return entry > floor_.entry ? end_of(entry - 1) : floor_;
}

std::optional<Moment> Timeline::redo_target() const {
    std::size_t entry = next_entry();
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
        const Generation reached = entry.generation + (steps_in(entry.action) > 0 ? 1 : 0);
        return entry.origin < start || (entry.origin == start && reached <= generation);
    });
    const std::size_t entry = floor_.entry + static_cast<std::size_t>(later - entries_.begin()) - 1;
    const Generation begins = at(entry).generation;
    return {entry, std::min(generation, begins + steps_in(at(entry).action)) - begins};
}

Timeline::Base Timeline::base_of(Moment moment) const {
    const Moment start{at(moment.entry).origin};
    auto checkpoint = checkpoints_.upper_bound(moment);
    if (checkpoint != checkpoints_.begin() && (--checkpoint)->first >= start) {
        return {checkpoint->first, &checkpoint->second};
    }
    return {start, &at(start.entry).action};
}

const Action& Timeline::action_after_now() const {
    return at(next_entry()).action;
}

Generation Timeline::steps_towards(Moment target) const {
    const std::size_t entry = next_entry();
    if (entry == end() || target <= now_) {
        return 0;
    }
    return std::min(target, end_of(entry)).steps - (entry == now_.entry ? now_.steps : 0);
}

Moment Timeline::end_of(std::size_t entry) const {
    return {entry, steps_in(at(entry).action)};
}

std::size_t Timeline::next_entry() const {
    return now_ < end_of(now_.entry) ? now_.entry : now_.entry + 1;
}

Generation Timeline::generation_at(Moment moment) const {
    return at(moment.entry).generation + moment.steps;
}

void Timeline::drop_future() {
    for (; end() > now_.entry + 1; entries_.pop_back()) {
        entry_bytes_ -= bytes_of(entries_.back().action);
    }
    if (auto* run = std::get_if<action::Steps>(&entries_.back().action)) {
        run->count = now_.steps;
    }
    drop_checkpoints({now_.entry, now_.steps + 1}, end_of_time);
}

void Timeline::drop_checkpoints(Moment from, Moment until) {
    for (auto next = checkpoints_.lower_bound(from);
         next != checkpoints_.end() && next->first < until; next = checkpoints_.erase(next)) {
        checkpoint_bytes_ -= bytes_of(next->second);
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
    while (entry_bytes_ > budget_ / 2) {
        // The record must still begin with a world in full: the next checkpoint or Start.
        const auto checkpoint = checkpoints_.lower_bound({floor_.entry + 1});
        const auto start = std::ranges::partition_point(
            entries_, [&](const Entry& entry) { return entry.origin <= floor_.entry; });
        const Moment base =
            std::min(checkpoint != checkpoints_.end() ? checkpoint->first : end_of_time,
                     start != entries_.end() ? Moment{start->origin} : end_of_time);
        if (base > now_) {
            return;
        }
        for (; floor_.entry < base.entry; ++floor_.entry, entries_.pop_front()) {
            entry_bytes_ -= bytes_of(entries_.front().action);
        }
        floor_ = base;
        drop_checkpoints({}, base);
    }
}

} // namespace tessera
