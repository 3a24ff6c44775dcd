#include "world/simulation.hpp"

namespace tessera {

Simulation::Simulation(SimulationHost host, Notices& notices,
                       const std::function<World()>& make_world)
    : host_{std::move(host)}, notices_{notices} {
    std::promise<void> ready;
    std::future<void> started = ready.get_future();
    thread_ = std::thread{[this, &make_world, ready = std::move(ready)]() mutable {
        std::optional<World> world;
        try {
            host_.attach();
            world.emplace(make_world());
            publish(*world, std::nullopt);
            ready.set_value();
        } catch (...) {
            world.reset();
            ready.set_exception(std::current_exception());
        }
        if (world) {
            serve(*world);
        }
        world.reset();
        preview_.reset();
        awaiting_change_.clear();
        pictures_.release();
        host_.detach();
    }};
    try {
        started.get();
    } catch (...) {
        thread_.join();
        throw;
    }
}

Simulation::~Simulation() {
    last_pause_ = posted_ + 1;
    {
        const std::scoped_lock lock{mutex_};
        quitting_ = true;
    }
    disturbed_.notify_one();
    thread_.join();
}

void Simulation::post(Command command) {
    ++posted_;
    enqueue({std::move(command)});
}

void Simulation::post_quietly(Command command) {
    enqueue({std::move(command), true});
}

void Simulation::enqueue(Waiting waiting) {
    {
        const std::scoped_lock lock{mutex_};
        commands_.push_back(std::move(waiting));
    }
    disturbed_.notify_one();
}

void Simulation::perform(Action action, Gesture gesture) {
    post([action = std::move(action), gesture](World& world) mutable {
        world.perform(std::move(action), gesture);
    });
}

void Simulation::deliver_answers() {
    std::unique_lock lock{mutex_};
    const auto answers = std::exchange(answers_, {});
    lock.unlock();
    for (const auto& answer : answers) {
        notices_.attempt(answer);
    }
}

void Simulation::run(Playback::Direction direction) {
    post([this, direction](World&) { playback_.run(clock_.seconds(), direction); });
}

void Simulation::pause() {
    post([this](World& world) {
        world.stay();
        stop_run(world);
    });
    last_pause_ = posted_;
}

void Simulation::suspend(Playing playing) {
    post([this, playing](World& world) {
        const bool goes_on = playing == Playing::goes_on && playback_.running();
        stop_run(world);
        goes_on ? playback_.run(clock_.seconds()) : playback_.pause();
    });
    last_pause_ = posted_;
}

void Simulation::resume() {
    post([this](World& world) { world.resume(replay_interrupt()); });
}

void Simulation::step(Generation count) {
    post([this, count](World& world) { step_now(world, count); });
}

void Simulation::go_to(Generation generation) {
    travel([this, generation](World& world, const Interrupt& interrupt) {
        if (const Generation first = world.timeline().span().first; generation < first) {
            throw InputError{"the history of this pattern begins at generation {}", first};
        }
        world.rewind(generation, interrupt);
        if (!world.timeline().goal()) {
            step_now(world, generation - world.engine().generation());
        }
    });
}

void Simulation::step_now(World& world, Generation count) {
    if (playback_.running()) {
        stop_run(world);
    }
    playback_.step(count);
    step_for_a_moment(world);
}

void Simulation::stop_run(World& world) {
    const std::optional<Generation> last_shown = playback_.wind_down(world);
    step_for_a_moment(world);
    if (playback_.steps_left() > 0 && last_shown && world.checkpoints_fit()) {
        playback_.pause();
        world.rewind(*last_shown, replay_interrupt());
    }
}

void Simulation::step_for_a_moment(World& world) {
    // A few steps are made before the next command, which may well be meant for their result.
    constexpr double moment = 0.1;
    const Stopwatch spent;
    while (playback_.steps_left() > 0 && spent.seconds() < moment) {
        playback_.advance(world, clock_.seconds(), [&] { return spent.seconds() > moment; });
    }
}

void Simulation::set_pace(std::function<Pace()> pace) {
    post([this, pace = std::move(pace)](World&) { playback_.set_pace(pace()); });
}

void Simulation::undo() {
    travel(&World::undo);
}

void Simulation::redo() {
    travel(&World::redo);
}

void Simulation::step_back() {
    travel([](World& world, const Interrupt& interrupt) { world.step_back(1, interrupt); });
}

void Simulation::rewind(Generation generation) {
    // Only a rewind that directly follows may replace another: an edit in between needs it done.
    if (last_rewind_.number == posted_) {
        *last_rewind_.superseded = true;
    }
    last_rewind_ = {.number = posted_ + 1};
    travel([generation, superseded = last_rewind_.superseded](World& world,
                                                              const Interrupt& interrupt) {
        if (!*superseded) {
            world.rewind(generation, [&] { return *superseded || interrupt(); });
        }
    });
}

void Simulation::travel(std::function<void(World&, const Interrupt&)> move) {
    post([this, move = std::move(move)](World& world) {
        playback_.pause();
        move(world, replay_interrupt());
    });
}

Interrupt Simulation::replay_interrupt() {
    constexpr double short_replay = 0.5;
    return [this, spent = Stopwatch{}] {
        return last_pause_ > done_ && spent.seconds() > short_replay;
    };
}

void Simulation::preview(std::optional<Pattern> pattern) {
    post([this, pattern = std::move(pattern)](World&) mutable {
        if (!pattern) {
            preview_.reset();
        } else if (preview_) {
            preview_->perform(action::Start{*std::move(pattern)});
        } else {
            preview_.emplace(engine_maker({.without_opengl = true}),
                             action::Start{*std::move(pattern)}, HistoryPolicy{.budget = 0});
        }
    });
}

void Simulation::watch(const std::optional<Watch>& watch) {
    const std::scoped_lock lock{mutex_};
    if (watch != watch_) {
        watch_ = watch;
        disturbed_.notify_one();
    }
}

Status Simulation::status() {
    const std::scoped_lock lock{mutex_};
    return status_;
}

void Simulation::serve(World& world) {
    constexpr double longest_wait = 3600;
    // Statistics cost a pass over the cells, which is seldom worth it while nobody looks.
    constexpr double unwatched_interval = 0.25;
    std::optional<Watch> watch;
    Stopwatch unpublished;
    while (true) {
        std::unique_lock lock{mutex_};
        const std::chrono::duration<double> wait{
            std::clamp(playback_.next_due() - clock_.seconds(), 0.0, longest_wait)};
        disturbed_.wait_for(lock, wait,
                            [&] { return quitting_ || !commands_.empty() || watch_ != watch; });
        std::deque<Waiting> commands = std::exchange(commands_, {});
        const bool only_housekeeping = watch == watch_ && !quitting_ && !commands.empty() &&
                                       std::ranges::all_of(commands, &Waiting::quiet);
        watch = watch_;
        const bool quitting = quitting_;
        lock.unlock();

        const bool heeded = watch || !commands.empty();
        for (; !commands.empty(); commands.pop_front()) {
            done_ += commands.front().quiet ? 0 : 1;
            notices_.attempt([&] { commands.front().command(world); });
        }
        if (only_housekeeping && !playback_.running() && playback_.steps_left() == 0) {
            continue;
        }
        if (quitting) {
            break;
        }
        notices_.attempt([&] { advance(world, watch); });
        if (heeded || playback_.next_due() > 0 || unpublished.seconds() > unwatched_interval) {
            notices_.attempt([&] { publish(preview_ ? *preview_ : world, watch); });
            unpublished = {};
        }
    }
}

void Simulation::advance(World& world, const std::optional<Watch>& watch) {
    // A long batch gives way to the user after a frame's time, and to a new picture after some.
    constexpr double least_work = 0.008;
    constexpr double most_unshown = 0.1;
    const Stopwatch spent;
    const Generation start = world.engine().generation();
    const Interrupt interrupt = [&] {
        if (spent.seconds() < least_work) {
            return false;
        }
        const std::scoped_lock lock{mutex_};
        return quitting_ || !commands_.empty() || watch_ != watch ||
               (spent.seconds() > most_unshown && world.engine().generation() > start);
    };
    do {
        playback_.advance(world, clock_.seconds(), interrupt);
    } while (playback_.within_stride(world) && !interrupt());
}

void Simulation::publish(World& world, const std::optional<Watch>& watch) {
    Status status = reporter_.report(world, playback_, watch && watch->minimap);
    status.commands_done = done_;
    if (std::exchange(published_revision_, status.revision) != status.revision) {
        for (const Command& question : std::exchange(awaiting_change_, {})) {
            question(world);
        }
    }
    if (watch && status.revision == world.revision() &&
        pictured_ != std::pair{world.revision(), watch->viewport}) {
        pictured_ = {world.revision(), watch->viewport};
        notices_.attempt([&] { capture(world, watch->viewport); });
    }
    const bool wanted = watch || !answered_.empty();
    {
        const std::scoped_lock lock{mutex_};
        status_ = std::move(status);
        std::ranges::move(answered_, std::back_inserter(answers_));
    }
    answered_.clear();
    if (wanted) {
        host_.wake();
    }
}

void Simulation::capture(World& world, const Viewport& viewport) {
    // After a jump, trails would show where cells were long ago as if that had been just now.
    constexpr Generation longest_step = 8;
    const Generation generation = world.engine().generation();
    const bool jumped = !playback_.running() && generation - pictured_generation_ > longest_step;
    picture_epoch_ += jumped || world.epoch() != pictured_epoch_ ? 1 : 0;
    pictured_epoch_ = world.epoch();
    pictured_generation_ = generation;
    pictures_.capture(world.engine(), viewport, picture_epoch_);
}

} // namespace tessera
