#include "world/world.hpp"

#include "automaton/phases.hpp"
#include "engines/automatic_engine.hpp"
#include "formats/viewer_script/script_frame.hpp"
#include "support/error.hpp"
#include "support/stopwatch.hpp"
#include "world/excerpt.hpp"
#include "world/pace.hpp"

#include <atomic>
#include <tuple>

namespace tessera {
namespace {

/// Enough to tell whether a failed action got halfway.
auto outline_of(Engine& engine) {
    return std::tuple{engine.statistics(), engine.rule(), engine.grid(), engine.generation()};
}

std::uint64_t next_serial() {
    static std::atomic<std::uint64_t> last;
    return ++last;
}

/// Whether an edit leaves nothing of the cells within `bounds`, whatever it puts there.
bool replaces_all(const Action& action, const Rect& bounds) {
    if (const auto* fill = std::get_if<action::Fill>(&action)) {
        return fill->region.contains(bounds);
    }
    if (const auto* paste = std::get_if<action::Paste>(&action)) {
        return bounds.empty() || (paste->mode == PasteMode::replace && paste->box.contains(bounds));
    }
    return bounds.empty() && (std::holds_alternative<action::Move>(action) ||
                              std::holds_alternative<action::Alter>(action));
}

/// Advancing all but a region goes on from where it was, if that was also the last thing done.
Generation lead_of(const action::Alter& alter, const Action* last, const Rule& rule) {
    const auto* earlier = std::get_if<action::Alter>(last);
    const bool continues = earlier != nullptr && earlier->kind == alter.kind &&
                           earlier->region == alter.region &&
                           alter.kind == action::Alter::Kind::advance_outside;
    return continues ? (earlier->lead + 1) % std::ssize(Phases{rule}) : 0;
}

} // namespace

World::World(const EngineMaker& make, action::Start start, const HistoryPolicy& policy)
    : policy_{policy}, engine_{make(start.pattern.rule)},
      timeline_{std::move(start), policy.budget}, serial_{next_serial()} {
    execute(*timeline_.base_of(timeline_.now()).start);
}

World::World(const EngineMaker& make, const WorldRecord& record, const HistoryPolicy& policy)
    : policy_{policy}, timeline_{record.timeline, policy.budget}, serial_{next_serial()} {
    const Moment now = timeline_.now();
    const Timeline::Base recorded = timeline_.base_of(now);
    const SharedAction& first = record.present ? record.present : recorded.start;
    engine_ = make(std::get<action::Start>(*first).pattern.rule);
    execute(*first);
    if (recorded.moment != now && record.present) {
        timeline_.add_checkpoint(record.present);
    } else if (recorded.moment != now) {
        timeline_.set_goal(timeline_.goal().value_or(now));
        timeline_.move_to(recorded.moment);
    }
}

WorldRecord World::to_record(std::size_t most_bytes) {
    const Timeline::Base base = timeline_.base_of(timeline_.now());
    if (base.moment == timeline_.now()) {
        return {timeline_.to_record(), base.start};
    }
    return {timeline_.to_record(), pattern_bytes() <= most_bytes ? copy_of_present() : nullptr};
}

void World::perform(Action action, Gesture gesture) {
    if (auto* alter = std::get_if<action::Alter>(&action)) {
        alter->lead = lead_of(*alter, timeline_.last_action(), engine_->rule());
    }
    const bool overflows = timeline_.overflows_with(bytes_of(action)) &&
                           !std::holds_alternative<action::Start>(action);
    const SharedAction before = overflows ? copy_of_present() : nullptr;
    const bool replaced_all = replaces_all(action, engine_->statistics().bounds);
    const bool may_remove_cells = std::holds_alternative<action::Paste>(action) ||
                                  std::holds_alternative<action::Alter>(action);
    change_or_restore([&] { execute(action); });
    if (overflows) {
        timeline_.forget_past(before);
    }
    timeline_.record(std::move(action), gesture);
    if (replaced_all || may_remove_cells) {
        drop_stale_description(replaced_all, gesture);
    }
    consider_checkpoint();
}

void World::rework(const Rect& box, const Rework& rework) {
    if (!floating_) {
        perform(action::Move{.source = {.box = box}, .reworks = {rework}});
        return;
    }
    change_or_restore([&] { floating_->rework(*engine_, rework); });
    timeline_.amend(floating_->action());
    reference_check_.start_again_from(*engine_);
    sizer_.distrust(1);
    revision_ = next_serial();
}

Cells World::selected(const Rect& box) {
    return floating_ ? floating_->clipping().cells : engine_->read(box);
}

void World::remove_selected(const Rect& box) {
    if (floating_) {
        rework(box, rework::Discard{});
        put_down();
        drop_stale_description(false, lone_gesture);
    } else {
        perform(action::Fill{{.density = 0}, box});
    }
}

void World::start_here(Generation generation) {
    if (const Phases phases{engine_->rule()};
        phases.index_at(generation) != phases.index_at(engine_->generation()) &&
        engine_->statistics().population > 0) {
        throw InputError{
            "this rule takes turns between {} kinds of step, so these cells would evolve "
            "differently from generation {}; choose one that differs from {} by a multiple of {}",
            phases.size(), generation, engine_->generation(), phases.size()};
    }
    action::Start start{.pattern = pattern(), .continues = true};
    start.pattern.generation = generation;
    perform(std::move(start));
}

void World::step(Generation count, Gesture gesture, const Interrupt& interrupt) {
    stay();
    advance(count, gesture, interrupt);
}

void World::skip_ahead(Pattern later, bool joined) {
    const Generation count = later.generation - engine_->generation();
    const SharedAction result = std::make_shared<Action>(action::Start{std::move(later)});
    stay();
    change_or_restore([&] { execute(*result); });
    timeline_.record_steps(count, lone_gesture, joined);
    timeline_.add_checkpoint(result);
}

void World::advance(Generation count, Gesture gesture, const Interrupt& interrupt) {
    floating_.reset();
    const Generation before = engine_->generation();
    const auto done = [&] { return engine_->generation() - before; };
    const Stopwatch clock;
    try {
        if (comparison()) {
            while (done() < count && (done() == 0 || !interrupt || !interrupt())) {
                execute(action::Steps{1});
                if (pastes_.paste_due(*engine_)) {
                    reference_check_.start_again_from(*engine_);
                }
            }
        } else {
            pastes_.step(*engine_, count, interrupt);
            if (done() > 0) {
                note_done(action::Steps{done()}, clock.seconds());
            }
        }
    } catch (...) {
        revision_ = next_serial();
        timeline_.record_steps(done(), gesture);
        throw;
    }
    // HashLife goes on with an interrupted batch if it is asked for the same again.
    unfinished_seconds_ += clock.seconds();
    if (done() == 0) {
        return;
    }
    sizer_.record(done(), std::exchange(unfinished_seconds_, 0));
    timeline_.record_steps(done(), gesture);
    consider_checkpoint();
}

void World::undo(const Interrupt& interrupt) {
    if (const std::optional<Moment> target = timeline_.undo_target()) {
        timeline_.undo_to(*target);
        seek(*target, interrupt);
    }
}

void World::redo(const Interrupt& interrupt) {
    if (const std::optional<Moment> target = timeline_.redo_target()) {
        seek(*target, interrupt);
    }
}

void World::rewind(Generation generation, const Interrupt& interrupt) {
    seek(timeline_.moment_of(generation), interrupt);
}

void World::step_back(Generation count, const Interrupt& interrupt) {
    const Generation now = engine_->generation();
    if (now > timeline_.span().first || !is_reversible(engine_->rule(), engine_->grid())) {
        rewind(now - count, interrupt);
        return;
    }
    count = std::min(count, max_generation + std::min<Generation>(now, 0));
    if (!reverser_ || reverser_->rule() != engine_->rule()) {
        reverser_.emplace(engine_->rule(), side_engine({}));
    }
    Action start =
        action::Start{.pattern = reverser_->earlier(pattern(), count), .continues = true};
    if (revision_ == reversed_revision_ && !timeline_.redo_target()) {
        change_or_restore([&] { execute(start); });
        timeline_.amend(std::move(start));
    } else {
        perform(std::move(start));
    }
    reversed_revision_ = revision_;
}

void World::resume(const Interrupt& interrupt) {
    if (const std::optional<Moment> goal = timeline_.goal()) {
        seek(*goal, interrupt);
    }
}

void World::change_engine(const EngineMaker& make) {
    ChosenEngine next = make(engine_->rule());
    next->load(snapshot(*engine_));
    engine_ = std::move(next);

    sizer_.distrust(1);
    revision_ = next_serial();
}

Pattern World::pattern(const Rect& region) {
    return {engine_->read(region), engine_->rule(), engine_->grid(), engine_->generation(),
            description()};
}

void World::change_or_restore(const std::function<void()>& change) {
    const auto before = outline_of(*engine_);
    try {
        change();
    } catch (...) {
        if (outline_of(*engine_) != before) {
            seek(timeline_.now(), {}, true);
        }
        throw;
    }
}

void World::execute(const Action& action) {
    const Stopwatch clock;
    floating_.reset();
    if (const auto* move = std::get_if<action::Move>(&action)) {
        floating_.emplace(*engine_, *move);
    } else {
        apply_action(*engine_, action);
    }
    note_done(action, clock.seconds());
}

void World::take_description(const Description& description) {
    if (description != description_) {
        description_ = description;
        pastes_ = pastes_to_come(description, engine_->rule());
        lesson_ = lesson_in(description);
    }
}

void World::drop_stale_description(bool replaced_all, Gesture gesture) {
    if (!described_cells_ || (!replaced_all && engine_->statistics().population > 0)) {
        return;
    }
    if (const action::Describe rest{colours_alone(description_)};
        rest.description != description_) {
        execute(rest);
        timeline_.record(rest, gesture, true);
    }
}

SharedAction World::copy_of_present() {
    return std::make_shared<Action>(action::Start{pattern()});
}

void World::note_done(const Action& action, double seconds) {
    reference_check_.follow(*engine_, action);

    revision_ = next_serial();
    work_to_replay_ += seconds;
    if (const auto* start = std::get_if<action::Start>(&action)) {
        epoch_ = next_serial();
        work_to_replay_ = 0;
        take_description(start->pattern.description);
        described_cells_ = !start->pattern.cells.empty();
    } else if (const auto* describe = std::get_if<action::Describe>(&action)) {
        take_description(describe->description);
        described_cells_ = engine_->statistics().population > 0;
    }
    if (!std::holds_alternative<action::Steps>(action)) {
        sizer_.distrust(std::holds_alternative<action::Paste>(action) ? BatchSizer::full_pass : 1);
    }
}

void World::seek(Moment target, const Interrupt& interrupt, bool reload) {
    const Timeline::Base base = timeline_.base_of(target);
    if (reload || timeline_.now() > target || timeline_.now() < base.moment) {
        execute(*base.start);
        timeline_.move_to(base.moment);
    }
    timeline_.set_goal(target);
    if (automatic() != nullptr) {
        automatic()->expect_pace(unlimited_speed);
    }
    while (timeline_.now() < target) {
        if (const Generation ahead = timeline_.steps_towards(target); ahead == 0) {
            execute(timeline_.action_after_now());
            timeline_.move_to({timeline_.now().entry + 1});
        } else if (interrupt && interrupt()) {
            break;
        } else {
            // Checkpoints are taken between these pieces.
            const Stopwatch piece;
            const Generation before = engine_->generation();
            advance(ahead, lone_gesture, [&] {
                return (interrupt && interrupt()) ||
                       (engine_->generation() > before &&
                        piece.seconds() > policy_.least_seconds_between);
            });
        }
    }
    if (timeline_.now() == target) {
        stay();
    }
    floating_.reset();
    epoch_ = next_serial();
}

void World::consider_checkpoint() {
    const auto worth = [&](double cost) {
        return work_to_replay_ >=
               std::max(policy_.least_seconds_between, policy_.work_per_cost * cost);
    };
    // The last cost is no guide to a world that has since grown, so its size is asked as well.
    constexpr double seconds_per_byte = 1e-9;
    if (!worth(checkpoint_cost_)) {
        return;
    }
    const Stopwatch clock;
    const std::size_t bytes = pattern_bytes();
    checkpoints_fit_ = bytes <= policy_.budget / 4;
    if (!checkpoints_fit_) {
        checkpoint_cost_ = clock.seconds();
        work_to_replay_ = 0;
        return;
    }
    checkpoint_cost_ = seconds_per_byte * static_cast<double>(bytes);
    if (worth(checkpoint_cost_)) {
        timeline_.add_checkpoint(copy_of_present());
        checkpoint_cost_ = clock.seconds();
        work_to_replay_ = 0;
    }
}

} // namespace tessera
