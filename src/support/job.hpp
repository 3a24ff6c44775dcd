#pragma once

#include "support/notices.hpp"
#include "support/progress.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <utility>

namespace tessera {

/// Work on another thread. Once started, it is active until it ends in a value or an error, which
/// `take` gives, or is cancelled. Only `wait` and the destructor ever wait for the work.
template <class Value>
class Job {
public:
    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    /// Runs `work(listener)` on a thread of its own. Earlier work is cancelled, and has returned
    /// before this begins, so the two can share what they work with.
    template <class Work>
    void start(Work work) {
        cancel();
        signals_ = std::make_shared<Signals>();
        auto run = [work = std::move(work), earlier = std::move(result_),
                    signals = signals_]() mutable {
            earlier = {}; // The future of std::async waits here.
            return work(ProgressListener{[&](double fraction) {
                signals->progress = fraction;
                return !signals->stopping;
            }});
        };
        follow(std::async(std::launch::async, std::move(run)));
    }
    /// Runs `work(input, listener)` once the input has come. Its error is the job's.
    template <class Input, class Work>
    void start(std::shared_future<Input> input, Work work) {
        start([input = std::move(input), work = std::move(work)](const ProgressListener& listener) {
            while (input.wait_for(std::chrono::milliseconds{20}) != std::future_status::ready) {
                if (!listener(0)) {
                    throw Failure{"the work was stopped before it began"};
                }
            }
            return work(input.get(), listener);
        });
    }
    /// For work that another thread already has in hand.
    void follow(std::future<Value> result) {
        result_ = std::move(result);
        active_ = true;
    }

    /// Asks the work to end early, with the value that it has so far.
    void stop() { signals_->stopping = true; }
    /// The same, but whatever it ends in is dropped.
    void cancel() {
        stop();
        active_ = false;
    }

    [[nodiscard]] bool active() const { return active_; }
    /// From 0 to 1 while it is active.
    [[nodiscard]] std::optional<double> progress() const {
        return active_ ? std::optional{signals_->progress.load()} : std::nullopt;
    }

    /// The value, once, if the work has returned. Throws what the work threw.
    [[nodiscard]] std::optional<Value> take() {
        const bool ready =
            active_ && result_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
        return ready ? wait() : std::nullopt;
    }
    /// The same, with an error as a complaint.
    [[nodiscard]] std::optional<Value> take(Notices& notices) {
        std::optional<Value> value;
        notices.attempt([&] { value = take(); });
        return value;
    }
    /// As `take`, but empty only if the job is not active.
    [[nodiscard]] std::optional<Value> wait() {
        return std::exchange(active_, false) ? std::optional<Value>{result_.get()} : std::nullopt;
    }

private:
    struct Signals {
        std::atomic<bool> stopping = false;
        std::atomic<double> progress = 0;
    };

    std::shared_ptr<Signals> signals_ = std::make_shared<Signals>();
    std::future<Value> result_;
    bool active_ = false;
};

} // namespace tessera
