#include "workspace/models/settling_watch.hpp"

#include "support/counts.hpp"

#include <algorithm>

namespace tessera {
namespace {

Pattern copy_to_watch(World& world) {
    constexpr std::size_t most_bytes = std::size_t{16} << 20U;
    if (!world.pastes().pastes().empty()) {
        throw InputError{"its comments paste further cells in"};
    }
    if (world.pattern_bytes() > most_bytes) {
        throw InputError{"it is too large to follow"};
    }
    return snapshot(world.engine());
}

} // namespace

std::string settling_in_words(const Settling& settling, bool exact) {
    const auto [generation, period, ships] = settling;
    std::string words =
        fmt::format("{} {} generation {}", period + ships > 0 ? "Settled" : "Died out",
                    exact ? "at" : "by", with_commas(generation));
    if (period > 0) {
        words += fmt::format(", with period {}", with_commas(period));
    }
    if (ships > 0) {
        words += ships == 1 ? ", and one spaceship flies off"
                            : fmt::format(", and {} spaceships fly off", with_commas(ships));
    }
    return words + '.';
}

void SettlingWatch::update(bool report_on_show) {
    const Status& status = workspace_.status();
    const WhenSettled choice = workspace_.settings().when_settled;
    if (std::exchange(choice_, choice) != choice) {
        report_.clear();
        next_soup_.reset();
        if (choice != WhenSettled::go_on && !(settling_ && is_of_present())) {
            copy_world();
        }
        acts_at_once_ = true;
        reached_ = false;
        run_from_ = status.generation;
    }
    // Unless it is to act, the copy must not take much from the run.
    constexpr std::int64_t most_cells_unasked = 50'000;
    if (choice == WhenSettled::go_on &&
        (!report_on_show || status.statistics.population > most_cells_unasked)) {
        job_.cancel();
        horizon_ = 0;
        report_.clear();
        return;
    }
    // Until the copy is made, the status may be older than its subject.
    if (status.commands_done < copying_command_) {
        return;
    }
    if (!status.running) {
        run_from_ = status.generation;
    }
    if (!is_of_present()) {
        acts_at_once_ = false;
        report_.clear();
        copy_world();
    } else if (settling_) {
        react();
    } else if (looking_) {
        look_ahead();
    }
}

bool SettlingWatch::is_of_present() const {
    const Status& status = workspace_.status();
    return copied_.valid() && status.subject() == copied_.get().first &&
           status.generation >= copied_.get().second;
}

void SettlingWatch::copy_world() {
    Simulation& simulation = workspace_.simulation();
    copied_ = simulation.ask([](World& world) {
        return std::pair{Subject{world.serial(), world.timeline().edition().edit},
                         world.engine().generation()};
    });
    copy_ = simulation.ask(copy_to_watch);
    copying_command_ = simulation.commands_posted();
    job_.cancel();
    horizon_ = 0;
    run_from_ = 0;
    looking_ = true;
    settling_.reset();
    reached_ = false;
    next_soup_.reset();
}

void SettlingWatch::look_ahead() try {
    constexpr Generation first_horizon = 1 << 12;
    constexpr Generation last_horizon = 1 << 24;
    if (const auto answer = job_.take()) {
        settling_ = *answer;
        if (settling_) {
            react();
            return;
        }
        if (horizon_ == last_horizon) {
            throw Failure{"no repeat showed in {} generations", with_commas(horizon_)};
        }
    }
    // A repeat may show only when the copy is three times as old. Keeping just that far ahead
    // leaves the processor idle beside a slow run that never settles.
    const Generation age = workspace_.status().generation - copy_.get().generation;
    if (!job_.active() && workspace_.status().running && age >= horizon_ / 4) {
        horizon_ = std::max(first_horizon, 4 * horizon_);
        job_.start(copy_,
                   [horizon = horizon_](const Pattern& pattern, const ProgressListener& listener) {
                       return find_settling(pattern, horizon, listener);
                   });
    }
} catch (const Error& reason) {
    looking_ = false;
    if (choice_ != WhenSettled::go_on) {
        report_ = fmt::format("This pattern will just go on: {}.", reason.what());
    }
}

void SettlingWatch::react() {
    const Status& status = workspace_.status();
    const bool exact = settling_->generation > copy_.get().generation;
    if (status.generation < settling_->generation) {
        reached_ = false;
        next_soup_.reset();
    } else if (choice_ == WhenSettled::go_on) {
        report_ = settling_in_words(*settling_, exact);
    } else if (!status.running) {
        reached_ = reached_ && choice_ == WhenSettled::pause;
        next_soup_.reset();
    } else if (!std::exchange(reached_, true)) {
        report_ = settling_in_words(*settling_, exact);
        if (exact || acts_at_once_) {
            workspace_.notices().inform(report_);
            choice_ == WhenSettled::pause ? pause_run(exact) : void(next_soup_.emplace());
        }
    } else if (next_soup_ && next_soup_->seconds() >= seconds_on_show) {
        Soup& soup = workspace_.settings().soup;
        soup.seed = (soup.seed + 1) % Settings::max_seed;
        report_ = "The last one: " + report_;
        // The copy is to be of its first generation.
        workspace_.set_running(false);
        workspace_.fill_at_random();
        copy_world();
        workspace_.set_running(true);
        acts_at_once_ = true;
    }
}

void SettlingWatch::pause_run(bool exact) {
    workspace_.set_running(false);
    // The run has gone a little too far, or a long way if it is fast.
    if (exact && run_from_ < settling_->generation) {
        workspace_.rewind(settling_->generation);
    }
}

} // namespace tessera
