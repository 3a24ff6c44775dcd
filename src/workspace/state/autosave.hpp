#pragma once

#include "support/job.hpp"
#include "workspace/documents.hpp"
#include "world/simulation.hpp"

namespace tessera {

/// Keeps the documents and the settings in the store. The writing is done on a thread of its own.
class Autosave {
public:
    Autosave(Simulation& simulation, Documents& documents, DocumentStore& worlds, StateStore& store,
             Notices& notices)
        : simulation_{simulation}, documents_{documents}, worlds_{worlds}, store_{store},
          notices_{notices} {}

    [[nodiscard]] static Settings restored_settings(StateStore& store);

    /// Starts to save what has changed, unless that would take a noticeable share of the time.
    void consider(const Status& status, const Settings& settings);
    /// Saves all as it is after the commands so far, and waits until that is done.
    void finish(const Settings& settings);

private:
    void start(const Settings& settings, bool with_world);

    Simulation& simulation_;
    Documents& documents_;
    DocumentStore& worlds_;
    StateStore& store_;
    Notices& notices_;
    /// Status::subject when the world was last saved, how long that took, and how long ago.
    std::pair<std::uint64_t, std::uint64_t> subject_;
    double cost_ = 0;
    Stopwatch since_last_;
    /// Gives the cost, which is new if it saved the world.
    Job<double> job_;
};

} // namespace tessera
