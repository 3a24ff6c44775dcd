#pragma once

#include "support/job.hpp"
#include "world/simulation.hpp"

namespace tessera {

/// Checks the shaders against the reference engine on this device, and times them beside the
/// processor. The work is done on the simulation's thread, which has the OpenGL context, in pieces.
class GpuMeasurement {
public:
    /// One engine under one rule.
    struct Result {
        std::string device;
        std::string engine;
        std::string rule;
        /// Why it could not run, if it could not.
        std::string obstacle;
        /// Where it first strayed from the reference, if it did. It is then not timed.
        std::string mismatch;
        Coordinate side = 0;
        double cell_updates_per_second = 0;
    };

    struct Plan {
        /// Life, an isotropic rule and a Generations rule, whose circuits differ most.
        std::vector<std::string> rules{"B3/S23", "B3/S2-i34q", "345/2/4"};
        /// Each timing lasts about so long, on a torus of this side or, on a real card, more.
        double seconds = 0.4;
        Coordinate side = 1024;
    };

    GpuMeasurement(Simulation& simulation, Notices& notices, Plan plan)
        : simulation_{simulation}, notices_{notices}, plan_{std::move(plan)} {}

    void start();
    void cancel() { job_.cancel(); }
    /// Call in each frame.
    void update();
    /// From 0 to 1 while it is under way.
    [[nodiscard]] std::optional<double> progress() const;

    [[nodiscard]] const std::vector<Result>& results() const { return results_; }
    /// A sentence on whether the shaders are right, as far as they have been checked.
    [[nodiscard]] std::string verdict() const;
    /// All that has been found, as text to send.
    [[nodiscard]] std::string report() const;

private:
    void start_next();
    [[nodiscard]] std::size_t count() const;

    Simulation& simulation_;
    Notices& notices_;
    Plan plan_;
    std::vector<Result> results_;
    Job<Result> job_;
};

/// "12.3 billion cells a second, 1024x1024", or what went wrong.
[[nodiscard]] std::string outcome_of(const GpuMeasurement::Result& result);

} // namespace tessera
