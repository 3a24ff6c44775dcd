#pragma once

#include "support/stopwatch.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <limits>

namespace tessera::games {

/// How another thread watches a search and stops it.
struct Monitor {
    std::atomic<bool> cancelled = false;
    /// The share of the budget that is spent, from 0 to 1.
    std::atomic<double> progress = 0;
};

/// What a search may spend. It ends at whichever limit it meets first, with its best answer so far.
struct Budget {
    double seconds = std::numeric_limits<double>::infinity();
    /// Positions examined. Unlike time, this limit gives the same answer on every run.
    std::uint64_t work = std::numeric_limits<std::uint64_t>::max();
    Monitor* monitor = nullptr;
};

/// Keeps the account of a budget.
class Meter {
public:
    explicit Meter(const Budget& budget) : budget_{budget} {}

    void add(std::uint64_t work) { work_ += work; }
    [[nodiscard]] std::uint64_t work() const { return work_; }

    /// The share of the budget that is spent. This reads the clock, so keep it out of inner loops.
    [[nodiscard]] double spent() const {
        const double by_work = static_cast<double>(work_) / static_cast<double>(budget_.work);
        const double by_time = budget_.seconds > 0 ? clock_.seconds() / budget_.seconds : 1;
        const double share = std::min(1.0, std::max(by_work, by_time));
        if (budget_.monitor == nullptr) {
            return share;
        }
        budget_.monitor->progress = share;
        return budget_.monitor->cancelled ? 1 : share;
    }

    [[nodiscard]] bool exhausted() const { return spent() >= 1; }

private:
    Budget budget_;
    Stopwatch clock_;
    std::uint64_t work_ = 0;
};

} // namespace tessera::games
