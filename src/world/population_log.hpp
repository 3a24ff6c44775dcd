#pragma once

#include "automaton/rule.hpp"

#include <span>
#include <vector>

namespace tessera {

struct PopulationSample {
    Generation generation = 0;
    Population population = 0;

    bool operator==(const PopulationSample&) const = default;
};

/// The population over time, in order of generation. Old samples are thinned out to bound its size.
class PopulationLog {
public:
    static constexpr std::size_t max_samples = 4096;

    /// Replaces whatever was recorded from that generation on.
    void record(PopulationSample sample) {
        while (!samples_.empty() && samples_.back().generation >= sample.generation) {
            samples_.pop_back();
        }
        if (samples_.size() == max_samples) {
            thin();
        }
        samples_.push_back(sample);
    }

    [[nodiscard]] std::span<const PopulationSample> samples() const { return samples_; }

private:
    /// Leaves the older half evenly spaced, with at most half of its samples.
    void thin() {
        const Generation recent = samples_[max_samples / 2].generation;
        const Generation gap =
            (recent - samples_.front().generation) / Generation{max_samples / 4} + 1;
        Generation next = samples_.front().generation;
        std::erase_if(samples_, [&](const PopulationSample& sample) {
            const bool crowded = sample.generation < std::min(next, recent);
            next = crowded ? next : sample.generation + gap;
            return crowded;
        });
    }

    std::vector<PopulationSample> samples_;
};

} // namespace tessera
