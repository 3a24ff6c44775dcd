#pragma once

#include "support/state_store.hpp"
#include "support/task.hpp"
#include "workspace/settings.hpp"
#include "world/simulation.hpp"

#include <future>

namespace tessera {

/// The names of the Life tab's pieces in the state store.
namespace piece {
constexpr const char* world = "life";
constexpr const char* settings = "life-settings";
} // namespace piece

/// Keeps the world and the settings in the store. The writing is done on a thread of its own.
class Autosave {
public:
    Autosave(Simulation& simulation, StateStore& store, Notices& notices)
        : simulation_{simulation}, store_{store}, notices_{notices} {}

    /// Starts to save what has changed, unless that would take a noticeable share of the time.
    void consider(const Status& status, const Settings& settings);
    /// Saves the world as it is after all the commands so far, and waits until that is done.
    void finish(const Settings& settings);

private:
    struct Outcome {
        /// The revision of the world that needs no more saving.
        std::uint64_t revision = 0;
        double seconds = 0;
        bool too_large = false;
    };

    void collect();
    void start(const Settings& settings, bool with_world);

    Simulation& simulation_;
    StateStore& store_;
    Notices& notices_;
    Outcome last_;
    Stopwatch since_last_;
    std::optional<Task<Outcome>> job_;
};

} // namespace tessera
