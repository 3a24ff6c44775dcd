#pragma once

#include "workspace/workspace.hpp"

namespace tessera {

/// The samples of the population graph. While the world is paused, the generations that a jump
/// passed over are counted in a replay beside it.
class PopulationHistory {
public:
    explicit PopulationHistory(Workspace& workspace) : workspace_{workspace} {}

    /// Call in each frame in which the graph is on show.
    void update();
    /// In order of generation, up to the present.
    [[nodiscard]] const std::vector<PopulationSample>& samples() const { return samples_; }
    /// Some generations that the graph should have were never counted.
    [[nodiscard]] bool has_gaps() const { return !missing_.empty(); }

    /// Counts those. That begins by itself, unless the world is large.
    void fill();
    [[nodiscard]] std::optional<double> progress() const { return job_.progress(); }
    /// Keeps what has been counted so far.
    void cancel() { job_.stop(); }

private:
    void merge();

    Workspace& workspace_;
    std::shared_ptr<const PopulationLog> log_;
    Subject subject_;
    std::map<Generation, Population> counted_;
    std::vector<PopulationSample> samples_;
    std::vector<Generation> missing_;
    /// The world's revision when filling last began.
    std::uint64_t tried_ = 0;
    Job<std::vector<PopulationSample>> job_;
};

/// One side of a graph, for whole numbers from 0 up.
class GraphAxis {
public:
    /// It has at most about `parts` gaps between its ticks.
    GraphAxis(double low, double high, bool logarithmic, double parts);

    /// The same axis, made longer so that it ends on a tick.
    [[nodiscard]] GraphAxis to_next_tick() const;
    /// 0 at the low end and 1 at the high end.
    [[nodiscard]] double fraction(double value) const;
    [[nodiscard]] std::vector<double> ticks() const;

private:
    /// Where ticks are evenly spaced. On a logarithmic axis, 0 lies a little before 1.
    [[nodiscard]] double scaled(double value) const;

    bool logarithmic_;
    /// All three are scaled.
    double low_;
    double high_;
    double step_ = 1;
};

} // namespace tessera
