#include "workspace/autosave.hpp"

#include "workspace/saved_world.hpp"

namespace tessera {
namespace {

struct WorldCopy {
    std::uint64_t revision = 0;
    /// Empty if it is saved already, or too large.
    std::optional<Pattern> pattern;
    bool too_large = false;
    double seconds = 0;
};

std::future<WorldCopy> copy_world(Simulation& simulation, std::uint64_t saved_revision) {
    const auto task = std::make_shared<std::packaged_task<WorldCopy(World&)>>([=](World& world) {
        const Stopwatch clock;
        WorldCopy copy{.revision = world.revision(),
                       .too_large = world.pattern_bytes() >= StateStore::max_bytes};
        if (copy.revision != saved_revision && !copy.too_large) {
            copy.pattern = world.pattern();
        }
        copy.seconds = clock.seconds();
        return copy;
    });
    std::future<WorldCopy> copy = task->get_future();
    simulation.post([task](World& world) { (*task)(world); });
    return copy;
}

} // namespace

void Autosave::consider(const Status& status, const Settings& settings) {
    if (job_ && !job_->done()) {
        return;
    }
    collect();
    const double time_per_cost = status.running ? 60 : 5;
    start(settings, status.revision != last_.revision &&
                        since_last_.seconds() >= time_per_cost * last_.seconds);
}

void Autosave::finish(const Settings& settings) {
    collect();
    start(settings, true);
    collect();
}

void Autosave::collect() {
    if (!job_) {
        return;
    }
    const Outcome outcome = job_->take();
    job_.reset();
    if (outcome.too_large && !last_.too_large) {
        notices_.inform(fmt::format("A pattern of over {} MiB is not kept for the next launch. "
                                    "Save it to a file if you need it again.",
                                    StateStore::max_bytes >> 20U));
    }
    last_ = outcome;
}

void Autosave::start(const Settings& settings, bool with_world) {
    std::future<WorldCopy> coming;
    if (with_world) {
        coming = copy_world(simulation_, last_.revision);
        since_last_ = {};
    }
    job_.emplace([&store = store_, &notices = notices_, outcome = last_,
                  text = write_settings(settings),
                  coming = std::move(coming)](const ProgressListener&) mutable {
        notices.attempt([&] {
            if (coming.valid()) {
                const WorldCopy copy = coming.get();
                const Stopwatch clock;
                if (!copy.pattern || store.save(piece::world, write_saved_world(*copy.pattern))) {
                    outcome.revision = copy.revision;
                }
                outcome.seconds = copy.seconds + clock.seconds();
                outcome.too_large = copy.too_large;
            }
        });
        store.save(piece::settings, text);
        return outcome;
    });
}

} // namespace tessera
