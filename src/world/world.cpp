#include "world/world.hpp"

#include "support/error.hpp"
#include "support/stopwatch.hpp"

#include <tuple>

namespace tessera {
namespace {

/// The rule that an action brings in, or null.
const Rule* rule_of(const Action& action) {
    if (const auto* start = std::get_if<action::Start>(&action)) {
        return &start->pattern.rule;
    }
    const auto* change = std::get_if<action::SetRule>(&action);
    return change != nullptr ? &change->rule : nullptr;
}

/// Enough to tell whether a failed action got halfway.
auto outline_of(Engine& engine) {
    return std::tuple{engine.statistics(), engine.rule(), engine.grid(), engine.generation()};
}

} // namespace

World::World(EngineMaker make, action::Start start, std::optional<action::Start> earlier,
             const HistoryPolicy& policy)
    : make_{std::move(make)}, policy_{policy}, engine_{make_(start.pattern.rule)},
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
            note(action::Steps{done()}, clock.seconds());
        }
    } catch (...) {
        ++revision_;
        timeline_.record_steps(done(), gesture);
        throw;
    }
    sizer_.record(done(), clock.seconds());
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

void World::change_engine(EngineMaker make) {
    std::unique_ptr<Engine> next = make(engine_->rule());
    next->load(snapshot(*engine_));
    engine_ = std::move(next);
    make_ = std::move(make);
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

std::size_t World::pattern_bytes() {
    constexpr std::int64_t bookkeeping = 96;
    const auto [population, bounds] = engine_->statistics();
    const std::int64_t chunks =
        std::min(population, bounds.in_blocks(Cells::chunk_size, Cells::chunk_size).area());
    return static_cast<std::size_t>(
        chunks * (bookkeeping + engine_->rule().planes() * std::int64_t{sizeof(Cells::Plane)}));
}

bool World::checkpoints_fit() {
    return pattern_bytes() <= policy_.budget / 4;
}

void World::execute(const Action& action) {
    const Stopwatch clock;
    const bool starting = std::holds_alternative<action::Start>(action);
    const Rule* rule = rule_of(action);
    if (std::unique_ptr<Engine> next = rule != nullptr ? engine_for(*rule) : nullptr) {
        if (starting) {
            apply_action(*next, action);
        } else {
            Pattern world = snapshot(*engine_);
            // The old rule's counts mean nothing to the new engine, but its states must survive.
            const int states = std::max(rule->states, world.rule.states);
            world.rule = *rule;
            world.rule.states = states;
            next->load(world);
            next->set_rule(*rule);
        }
        engine_ = std::move(next);
    } else {
        apply_action(*engine_, action);
    }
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

std::unique_ptr<Engine> World::engine_for(const Rule& rule) const {
    if (!engine_->supports(rule)) {
        return make_(rule);
    }
    // An engine that was taken for a wide rule hands back to a faster one when the range shrinks.
    if (rule.range() < engine_->rule().range()) {
        if (std::unique_ptr<Engine> other = make_(rule); other->name() != engine_->name()) {
            return other;
        }
    }
    return nullptr;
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
            step(std::min(ahead, batch()));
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
