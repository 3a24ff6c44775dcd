#pragma once

#include "games/budget.hpp"

#include <chrono>
#include <future>
#include <utility>

namespace tessera::games {

/// A search on a thread of its own. Destroying the job cancels the search and waits for it.
template <class Result>
class Job {
public:
    /// Runs `search(budget)`, having attached this job's monitor to the budget.
    template <class Search>
    Job(Budget budget, Search search) {
        budget.monitor = &monitor_;
        result_ = std::async(std::launch::async, std::move(search), budget);
    }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { hurry(); }

    /// Ends the search early, with its best answer so far.
    void hurry() { monitor_.cancelled = true; }

    [[nodiscard]] double progress() const { return monitor_.progress; }
    [[nodiscard]] bool done() const {
        return result_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    }
    /// Waits for the result, which can be taken once.
    [[nodiscard]] Result take() { return result_.get(); }

private:
    Monitor monitor_;
    std::future<Result> result_;
};

} // namespace tessera::games
