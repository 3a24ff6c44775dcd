#pragma once

#include "support/progress.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <utility>

namespace tessera {

/// Long work on a thread of its own. Destroying the task cancels the work and waits for it.
template <class Result>
class Task {
public:
    /// Runs `work(listener)`.
    template <class Work>
    explicit Task(Work work)
        : result_{std::async(std::launch::async, std::move(work),
                             ProgressListener{[this](double fraction) {
                                 progress_ = fraction;
                                 return !cancelled_;
                             }})} {}
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task() { cancel(); }

    /// Asks the work to stop, without waiting for it.
    void cancel() { cancelled_ = true; }

    [[nodiscard]] double progress() const { return progress_; }
    [[nodiscard]] bool done() const {
        return result_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    }
    /// Waits for the result, or throws what the work threw. Call this once.
    [[nodiscard]] Result take() { return result_.get(); }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> progress_ = 0;
    std::future<Result> result_;
};

} // namespace tessera
