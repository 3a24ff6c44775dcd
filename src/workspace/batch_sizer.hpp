#pragma once

#include "automaton/rule.hpp"

#include <algorithm>

namespace tessera {

/// Learns how many generations to ask of an engine at once: enough to be efficient, and few enough
/// that the user's next command need not wait.
class BatchSizer {
public:
    /// The fast engines do up to this many generations in one pass over the cells.
    static constexpr Generation full_pass = 16;

    [[nodiscard]] Generation size() const { return size_; }

    void record(Generation count, double seconds) {
        constexpr double target = 0.016;
        // A part of a pass can cost as much as a whole one, which is worth a longer wait.
        constexpr double target_for_one_pass = 0.25;
        constexpr double largest = 65536;
        const double rate = static_cast<double>(count) / std::max(seconds, 1e-7);
        const double wanted =
            std::max(rate * target, std::min(rate * target_for_one_pass, double{full_pass}));
        const double limit = std::min(largest, static_cast<double>(std::max(size_, 2 * count)));
        size_ = static_cast<Generation>(std::clamp(wanted, 1.0, limit));
        size_ -= size_ > full_pass ? size_ % full_pass : 0;
    }

    /// The world has changed, and may now be far slower to step.
    void distrust(Generation at_most) { size_ = std::min(size_, at_most); }

private:
    Generation size_ = 1;
};

} // namespace tessera
