#pragma once

#include "support/progress.hpp"
#include "support/stopwatch.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace tessera::games {

/// What a search may spend. It ends at whichever limit it meets first, with its best answer so far.
struct Budget {
    double seconds = std::numeric_limits<double>::infinity();
    /// Positions examined. Unlike time, this limit gives the same answer on every run.
    std::uint64_t work = std::numeric_limits<std::uint64_t>::max();
    /// Hears what share of the budget is spent, and may end the search early.
    ProgressListener listener = keep_going;
};

/// Keeps the account of a budget.
class Meter {
public:
    explicit Meter(Budget budget) : budget_{std::move(budget)} {}

    void add(std::uint64_t work) { work_ += work; }
    [[nodiscard]] std::uint64_t work() const { return work_; }

    /// The share of the budget that is spent. This reads the clock, so keep it out of inner loops.
    [[nodiscard]] double spent() const {
        const double by_work = static_cast<double>(work_) / static_cast<double>(budget_.work);
        const double by_time = budget_.seconds > 0 ? clock_.seconds() / budget_.seconds : 1;
        const double share = std::min(1.0, std::max(by_work, by_time));
        return budget_.listener(share) ? share : 1;
    }

    [[nodiscard]] bool exhausted() const { return spent() >= 1; }

private:
    Budget budget_;
    Stopwatch clock_;
    std::uint64_t work_ = 0;
};

} // namespace tessera::games
