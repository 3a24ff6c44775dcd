#include "world/world.hpp"

#include "support/error.hpp"
#include "support/stopwatch.hpp"

#include <tuple>

namespace tessera {
namespace {

/// Enough to tell whether a failed action got halfway.
auto outline_of(Engine& engine) {
    return std::tuple{engine.statistics(), engine.rule(), engine.grid(), engine.generation()};
}

} // namespace

World::World(const EngineMaker& make, action::Start start, std::optional<action::Start> earlier,
             const HistoryPolicy& policy)
    : policy_{policy}, engine_{make(start.pattern.rule)},
      timeline_{std::move(start), std::move(earlier), policy.budget} {
    execute(*timeline_.base_of(timeline_.now()).start);
}

void World::perform(Action action, Gesture gesture) {
    const auto before = outline_of(*engine_);
    try {
        execute(action);
    } catch (...) {
        if (outline_of(*engine_) != before) {
            seek(timeline_.now(), {}, true);
        }
        throw;
    }
    timeline_.record(std::move(action), gesture);
    consider_checkpoint();
}

void World::step(Generation count, Gesture gesture, const Interrupt& interrupt) {
    const Generation before = engine_->generation();
    const auto done = [&] { return engine_->generation() - before; };
    const Stopwatch clock;
    try {
        if (comparison()) {
            while (done() < count && !(done() > 0 && interrupt && interrupt())) {
                execute(action::Steps{1});
            }
        } else {
            interrupt ? engine_->step_unless(count, interrupt) : engine_->step(count);
            if (done() > 0) {
                note(action::Steps{done()}, clock.seconds());
            }
        }
    } catch (...) {
        ++revision_;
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
    seek(timeline_.undo_target().value_or(timeline_.now()), interrupt);
}

void World::redo(const Interrupt& interrupt) {
    seek(timeline_.redo_target().value_or(timeline_.now()), interrupt);
}

void World::rewind(Generation generation, const Interrupt& interrupt) {
    seek(timeline_.moment_of(generation), interrupt);
}

void World::change_engine(const EngineMaker& make) {
    std::unique_ptr<Engine> next = make(engine_->rule());
    next->load(snapshot(*engine_));
    engine_ = std::move(next);

    sizer_.distrust(1);
    ++revision_;
}

const Description& World::description() const {
    return std::get<action::Start>(*timeline_.base_of(timeline_.now()).start).pattern.description;
}

Pattern World::pattern(const Rect& region) {
    return {engine_->read(region), engine_->rule(), engine_->grid(), engine_->generation(),
            description()};
}

bool World::checkpoints_fit() {
    return pattern_bytes() <= policy_.budget / 4;
}

void World::execute(const Action& action) {
    const Stopwatch clock;
    apply_action(*engine_, action);
    note(action, clock.seconds());
}

void World::note(const Action& action, double seconds) {
    check_.follow(*engine_, action);

    ++revision_;
    work_to_replay_ += seconds;
    if (std::holds_alternative<action::Start>(action)) {
        ++epoch_;
        work_to_replay_ = 0;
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
            step(ahead, lone_gesture, [&] {
                return (interrupt && interrupt()) ||
                       (engine_->generation() > before &&
                        piece.seconds() > policy_.least_seconds_between);
            });
        }
    }
    ++epoch_;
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
    if (!checkpoints_fit()) {
        work_to_replay_ = 0;
        return;
    }
    checkpoint_cost_ = seconds_per_byte * static_cast<double>(pattern_bytes());
    if (worth(checkpoint_cost_)) {
        timeline_.add_checkpoint(pattern());
        checkpoint_cost_ = clock.seconds();
        work_to_replay_ = 0;
    }
}

} // namespace tessera
