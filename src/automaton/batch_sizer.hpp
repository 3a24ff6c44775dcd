#pragma once

#include "automaton/rule.hpp"
#include "support/progress.hpp"
#include "support/stopwatch.hpp"

#include <algorithm>
#include <bit>

namespace tessera {

/// Learns how many generations to ask of an engine at once: enough to be efficient, and few enough
/// that whoever waits for the batch does not notice.
class BatchSizer {
public:
    /// The fast engines do up to this many generations in one pass over the cells.
    static constexpr Generation full_pass = 16;
    static constexpr Generation largest = Generation{1} << 40U;

    explicit BatchSizer(double target_seconds) : target_{target_seconds} {}

    /// A power of two.
    [[nodiscard]] Generation size() const { return size_; }

    void record(Generation count, double seconds) {
        // A part of a pass can cost as much as a whole one, which is worth a longer wait.
        constexpr double target_for_one_pass = 0.25;
        const double rate = static_cast<double>(count) / std::max(seconds, 1e-7);
        const double wanted =
            std::max(rate * target_, std::min(rate * target_for_one_pass, double{full_pass}));
        const Generation limit = std::max(size_, 2 * std::min(count, largest / 2));
        size_ = static_cast<Generation>(std::bit_floor(
            static_cast<std::uint64_t>(std::clamp(wanted, 1.0, static_cast<double>(limit)))));
    }

    /// Has `step` make `count` generations, in batches of `least` or more if there is an interrupt
    /// to ask between them.
    template <class Step>
    void run(Generation count, Generation least, const Interrupt& interrupt, Step step) {
        if (!interrupt) {
            step(count);
            return;
        }
        while (count > 0) {
            const Generation batch = std::min(count, std::max(size_, least));
            const Stopwatch clock;
            step(batch);
            record(batch, clock.seconds());
            count = interrupt() ? 0 : count - batch;
        }
    }

    /// The world has changed, and may now be far slower to step.
    void distrust(Generation at_most) { size_ = std::min(size_, at_most); }

private:
    double target_;
    Generation size_ = 1;
};

} // namespace tessera
